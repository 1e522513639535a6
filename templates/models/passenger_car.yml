# A wooden coach for six, with a platform at each end.
# Places are [x, y, z] in blocks: x to the left, y up from the top of the rails, z forward.

bones:
  body: [0, 0, 0]
  # Seats, at the rider's hips
  front_left: [0.52, 1.7, 1.5]
  front_right: [-0.52, 1.7, 1.5]
  middle_left: [0.52, 1.7, 0]
  middle_right: [-0.52, 1.7, 0]
  back_left: [0.52, 1.7, -1.5]
  back_right: [-0.52, 1.7, -1.5]
  # Where the next cars are coupled
  front_coupler: [0, 0.9, 3.6]
  back_coupler: [0, 0.9, -3.6]
  # Axles
  front_wheels: {at: [0, 0.42, 2], wheel: {radius: 0.42}}
  back_wheels: {at: [0, 0.42, -2], wheel: {radius: 0.42}}
  # Where it burns
  saloon: [0, 2, 0]

body: {from: [-1.1, 0, -3.3], to: [1.1, 3.35, 3.3]}

boxes:
  # Frame, floor and buffers
  - {block: black_concrete, from: [-0.6, 0.55, -3.2], to: [0.6, 1.26, 3.2]}
  - {block: spruce_planks, from: [-1.05, 1.25, -3.28], to: [1.05, 1.35, 3.28]}
  - {block: black_concrete, from: [0.86, 0.85, -3.18], to: [0.96, 1.25, 3.18], mirror: true}
  - {block: red_concrete, from: [-1.05, 0.77, 3.18], to: [1.05, 1.13, 3.3]}
  - {block: iron_block, from: [0.58, 0.83, 3.3], to: [0.82, 1.07, 3.56], mirror: true}
  - {block: gray_concrete, from: [-0.06, 0.84, 3.3], to: [0.06, 0.96, 3.6]}
  - {block: red_concrete, from: [-1.05, 0.77, -3.3], to: [1.05, 1.13, -3.18]}
  - {block: iron_block, from: [0.58, 0.83, -3.56], to: [0.82, 1.07, -3.3], mirror: true}
  - {block: gray_concrete, from: [-0.06, 0.84, -3.6], to: [0.06, 0.96, -3.3]}

  # Sides, with three windows each
  - {block: red_terracotta, from: [0.98, 1.3, -2.4], to: [1.08, 2.05, 2.4], mirror: true}
  - {block: gold_block, from: [0.97, 2.05, -2.42], to: [1.1, 2.11, 2.42], mirror: true}
  - {block: smooth_sandstone, from: [0.98, 2.95, -2.4], to: [1.08, 3.18, 2.4], mirror: true}
  - {block: glass, from: [1.02, 2.11, -2.2], to: [1.04, 2.95, 2.2], mirror: true}
  - {block: smooth_sandstone, from: [0.98, 2.11, -2.4], to: [1.08, 2.95, -2.1], mirror: true}
  - {block: smooth_sandstone, from: [0.98, 2.11, -0.9], to: [1.08, 2.95, -0.6], mirror: true}
  - {block: smooth_sandstone, from: [0.98, 2.11, 0.6], to: [1.08, 2.95, 0.9], mirror: true}
  - {block: smooth_sandstone, from: [0.98, 2.11, 2.1], to: [1.08, 2.95, 2.4], mirror: true}

  # Ends, with a doorway, and the platforms' rails
  - {block: red_terracotta, from: [0.38, 1.35, 2.31], to: [0.98, 2.05, 2.39], mirror: true}
  - {block: smooth_sandstone, from: [0.38, 2.05, 2.31], to: [0.98, 3.17, 2.39], mirror: true}
  - {block: gold_block, from: [0.95, 1.34, 3.17], to: [1.01, 3.18, 3.23], mirror: true}
  - {block: black_concrete, from: [-0.95, 1.97, 3.175], to: [0.95, 2.03, 3.225]}
  - {block: red_terracotta, from: [0.38, 1.35, -2.39], to: [0.98, 2.05, -2.31], mirror: true}
  - {block: smooth_sandstone, from: [0.38, 2.05, -2.39], to: [0.98, 3.17, -2.31], mirror: true}
  - {block: gold_block, from: [0.95, 1.34, -3.23], to: [1.01, 3.18, -3.17], mirror: true}
  - {block: black_concrete, from: [-0.95, 1.97, -3.225], to: [0.95, 2.03, -3.175]}

  # Roof, with a clerestory and a lamp
  - {block: gray_concrete, from: [-1.14, 3.18, -3.3], to: [1.14, 3.27, 3.3]}
  - {block: smooth_sandstone, from: [-0.5, 3.27, -2.3], to: [0.5, 3.42, 2.3]}
  - {block: gray_concrete, from: [-0.62, 3.42, -2.45], to: [0.62, 3.49, 2.45]}
  - {block: ochre_froglight, from: [-0.11, 3.06, -0.11], to: [0.11, 3.18, 0.11]}

  # Benches
  - {block: blue_wool, from: [-0.96, 1.35, 1.2], to: [0.96, 1.68, 1.8]}
  - {block: blue_wool, from: [-0.95, 1.4, 1.06], to: [0.95, 2.25, 1.2]}
  - {block: blue_wool, from: [-0.96, 1.35, -0.3], to: [0.96, 1.68, 0.3]}
  - {block: blue_wool, from: [-0.95, 1.4, -0.44], to: [0.95, 2.25, -0.3]}
  - {block: blue_wool, from: [-0.96, 1.35, -1.8], to: [0.96, 1.68, -1.2]}
  - {block: blue_wool, from: [-0.95, 1.4, -1.94], to: [0.95, 2.25, -1.8]}

  # Each wheel is an octagon of four boxes.
  - {block: black_concrete, from: [0.67, 0, 1.83], to: [0.81, 0.84, 2.17], mirror: true, bone: front_wheels}
  - {block: gray_concrete, from: [0.674, 0, 1.83], to: [0.806, 0.84, 2.17], rotation: [45, 0, 0], mirror: true, bone: front_wheels}
  - {block: black_concrete, from: [0.678, 0, 1.83], to: [0.802, 0.84, 2.17], rotation: [90, 0, 0], mirror: true, bone: front_wheels}
  - {block: gray_concrete, from: [0.682, 0, 1.83], to: [0.798, 0.84, 2.17], rotation: [135, 0, 0], mirror: true, bone: front_wheels}
  - {block: iron_block, from: [-0.86, 0.326, 1.905], to: [0.86, 0.514, 2.095], bone: front_wheels}
  - {block: black_concrete, from: [0.67, 0, -2.17], to: [0.81, 0.84, -1.83], mirror: true, bone: back_wheels}
  - {block: gray_concrete, from: [0.674, 0, -2.17], to: [0.806, 0.84, -1.83], rotation: [45, 0, 0], mirror: true, bone: back_wheels}
  - {block: black_concrete, from: [0.678, 0, -2.17], to: [0.802, 0.84, -1.83], rotation: [90, 0, 0], mirror: true, bone: back_wheels}
  - {block: gray_concrete, from: [0.682, 0, -2.17], to: [0.798, 0.84, -1.83], rotation: [135, 0, 0], mirror: true, bone: back_wheels}
  - {block: iron_block, from: [-0.86, 0.326, -2.095], to: [0.86, 0.514, -1.905], bone: back_wheels}
