# A locomotive's tender, heaped with coal.
# Places are [x, y, z] in blocks: x to the left, y up from the top of the rails, z forward.

bones:
  body: [0, 0, 0]
  stoker: [0, 1.75, 1.3]            # a seat, at the rider's hips
  front_coupler: [0, 0.9, 2.2]
  back_coupler: [0, 0.9, -2.2]
  front_wheels: {at: [0, 0.42, 1.05], wheel: {radius: 0.42}}
  back_wheels: {at: [0, 0.42, -1.05], wheel: {radius: 0.42}}
  bunker: [0, 2.3, -0.4]            # where it burns

body: {from: [-1.1, 0, -1.9], to: [1.1, 2.3, 1.9]}

boxes:
  # Frame and buffers
  - {block: black_concrete, from: [-0.6, 0.55, -1.8], to: [0.6, 1.26, 1.8]}
  - {block: gray_concrete, from: [-1.05, 1.25, -1.88], to: [1.05, 1.35, 1.88]}
  - {block: black_concrete, from: [0.86, 0.85, -1.78], to: [0.96, 1.25, 1.78], mirror: true}
  - {block: red_concrete, from: [-1.05, 0.77, 1.78], to: [1.05, 1.13, 1.9]}
  - {block: iron_block, from: [0.58, 0.83, 1.9], to: [0.82, 1.07, 2.16], mirror: true}
  - {block: gray_concrete, from: [-0.06, 0.84, 1.9], to: [0.06, 0.96, 2.2]}
  - {block: red_concrete, from: [-1.05, 0.77, -1.9], to: [1.05, 1.13, -1.78]}
  - {block: iron_block, from: [0.58, 0.83, -2.16], to: [0.82, 1.07, -1.9], mirror: true}
  - {block: gray_concrete, from: [-0.06, 0.84, -2.2], to: [0.06, 0.96, -1.9]}

  # Bunker, lined in brass, and the stoker's bench
  - {block: green_concrete, from: [-1, 1.35, -1.8], to: [1, 2.15, 0.9]}
  - {block: green_concrete, from: [0.92, 1.34, 0.9], to: [1.01, 1.95, 1.7], mirror: true}
  - {block: gold_block, from: [0.94, 2.15, -1.84], to: [1.06, 2.23, 0.92], mirror: true}
  - {block: gold_block, from: [-0.94, 2.15, -1.84], to: [0.94, 2.22, -1.72]}
  - {block: gold_block, from: [1, 1.65, -1], to: [1.02, 1.88, 0.1], mirror: true}
  - {block: spruce_planks, from: [-0.5, 1.35, 0.9], to: [0.5, 1.7, 1.5]}

  # Coal
  - {block: coal_block, from: [-0.92, 2.1, -1.7], to: [0.92, 2.3, 0.85]}
  - {block: coal_block, from: [-0.4, 2.05, -1.3], to: [0.7, 2.55, -0.2], rotation: [12, 25, 8]}
  - {block: coal_block, from: [-0.65, 2.075, -0.25], to: [0.15, 2.525, 0.55], rotation: [-14, -20, 10]}
  - {block: coal_block, from: [-0.7, 2.125, -1.45], to: [-0.2, 2.475, -0.95], rotation: [20, 50, 0]}

  # Each wheel is an octagon of four boxes.
  - {block: red_concrete, from: [0.67, 0, 0.88], to: [0.81, 0.84, 1.22], mirror: true, bone: front_wheels}
  - {block: red_terracotta, from: [0.674, 0, 0.88], to: [0.806, 0.84, 1.22], rotation: [45, 0, 0], mirror: true, bone: front_wheels}
  - {block: red_concrete, from: [0.678, 0, 0.88], to: [0.802, 0.84, 1.22], rotation: [90, 0, 0], mirror: true, bone: front_wheels}
  - {block: red_terracotta, from: [0.682, 0, 0.88], to: [0.798, 0.84, 1.22], rotation: [135, 0, 0], mirror: true, bone: front_wheels}
  - {block: gold_block, from: [-0.86, 0.326, 0.956], to: [0.86, 0.514, 1.145], bone: front_wheels}
  - {block: red_concrete, from: [0.67, 0, -1.22], to: [0.81, 0.84, -0.88], mirror: true, bone: back_wheels}
  - {block: red_terracotta, from: [0.674, 0, -1.22], to: [0.806, 0.84, -0.88], rotation: [45, 0, 0], mirror: true, bone: back_wheels}
  - {block: red_concrete, from: [0.678, 0, -1.22], to: [0.802, 0.84, -0.88], rotation: [90, 0, 0], mirror: true, bone: back_wheels}
  - {block: red_terracotta, from: [0.682, 0, -1.22], to: [0.798, 0.84, -0.88], rotation: [135, 0, 0], mirror: true, bone: back_wheels}
  - {block: gold_block, from: [-0.86, 0.326, -1.145], to: [0.86, 0.514, -0.956], bone: back_wheels}
