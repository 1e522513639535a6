# A small steam locomotive with four driving wheels.
# Places are [x, y, z] in blocks: x to the left, y up from the top of the rails, z forward.

bones:
  body: [0, 0, 0]
  # Seats, at the rider's hips
  driver: [0.62, 1.75, -2.15]
  fireman: [-0.62, 1.75, -2.15]
  # Where the next car is coupled
  back_coupler: [0, 0.9, -3.3]
  # Axles
  front_drivers: {at: [0, 0.62, 0.35], wheel: {radius: 0.62}}
  back_drivers: {at: [0, 0.62, -1.15], wheel: {radius: 0.62}}
  # Pairs that give a direction
  chimney: [0, 3.6, 2]
  sky: [0, 4.6, 1.8]
  lamp: [0, 2.75, 2.75]
  beam: [0, 2.75, 3.75]
  # Where it burns
  boiler: [0, 2.5, 0.5]
  cab: [0, 1.6, -2]

body: {from: [-1.1, 0, -3], to: [1.1, 3.35, 3.3]}

boxes:
  # Frame, running board, buffers and cowcatcher
  - {block: black_concrete, from: [-0.6, 0.55, -2.9], to: [0.6, 1.26, 2.6]}
  - {block: gray_concrete, from: [-1.05, 1.25, -2.98], to: [1.05, 1.35, 2.66]}
  - {block: red_concrete, from: [-1.05, 0.77, -3], to: [1.05, 1.13, -2.88]}
  - {block: iron_block, from: [0.58, 0.83, -3.26], to: [0.82, 1.07, -3], mirror: true}
  - {block: gray_concrete, from: [-0.06, 0.84, -3.3], to: [0.06, 0.96, -3]}
  - {block: red_concrete, from: [-1.06, 0.84, 2.62], to: [1.06, 1.26, 2.74]}
  - {block: red_concrete, from: [-0.105, 0.075, 2.83], to: [0.945, 0.925, 2.93], rotation: [-28, 22, 0], mirror: true}

  # Boiler, with brass bands, and the smokebox
  - {block: green_concrete, from: [-0.62, 1.72, -1.3], to: [0.62, 2.24, 1.6]}
  - {block: green_concrete, from: [-0.62, 1.72, -1.29], to: [0.62, 2.24, 1.59], rotation: [0, 0, 45]}
  - {block: green_concrete, from: [-0.62, 1.72, -1.28], to: [0.62, 2.24, 1.58], rotation: [0, 0, 90]}
  - {block: green_concrete, from: [-0.62, 1.72, -1.27], to: [0.62, 2.24, 1.57], rotation: [0, 0, 135]}
  - {block: black_concrete, from: [-0.66, 1.71, 1.575], to: [0.66, 2.25, 2.525]}
  - {block: black_concrete, from: [-0.66, 1.71, 1.579], to: [0.66, 2.25, 2.521], rotation: [0, 0, 45]}
  - {block: black_concrete, from: [-0.66, 1.71, 1.583], to: [0.66, 2.25, 2.517], rotation: [0, 0, 90]}
  - {block: black_concrete, from: [-0.66, 1.71, 1.587], to: [0.66, 2.25, 2.513], rotation: [0, 0, 135]}
  - {block: gold_block, from: [-0.68, 1.7, 1.45], to: [0.68, 2.26, 1.55]}
  - {block: gold_block, from: [-0.68, 1.7, 1.454], to: [0.68, 2.26, 1.546], rotation: [0, 0, 45]}
  - {block: gold_block, from: [-0.68, 1.7, 1.458], to: [0.68, 2.26, 1.542], rotation: [0, 0, 90]}
  - {block: gold_block, from: [-0.68, 1.7, 1.462], to: [0.68, 2.26, 1.538], rotation: [0, 0, 135]}
  - {block: gold_block, from: [-0.1, 1.88, 2.5], to: [0.1, 2.08, 2.6], rotation: [0, 0, 45]}
  - {block: black_concrete, from: [-0.45, 1.3, 1.65], to: [0.45, 1.5, 2.45]}

  # Chimney, dome, whistle and lamp
  - {block: black_concrete, from: [-0.18, 2.55, 1.82], to: [0.18, 3.35, 2.18]}
  - {block: black_concrete, from: [-0.3, 3.23, 1.7], to: [0.3, 3.5, 2.3]}
  - {block: gold_block, from: [-0.33, 3.405, 1.67], to: [0.33, 3.475, 2.33]}
  - {block: gold_block, from: [-0.26, 2.55, 0.29], to: [0.26, 3.01, 0.81]}
  - {block: gold_block, from: [-0.17, 3, 0.38], to: [0.17, 3.1, 0.72]}
  - {block: green_concrete, from: [-0.22, 2.56, -0.67], to: [0.22, 2.88, -0.23]}
  - {block: gold_block, from: [-0.045, 2.575, -1.045], to: [0.045, 3.125, -0.955]}
  - {block: black_concrete, from: [-0.21, 2.59, 2.24], to: [0.21, 3.01, 2.6]}
  - {block: ochre_froglight, from: [-0.15, 2.65, 2.56], to: [0.15, 2.95, 2.64]}

  # Cab
  - {block: green_concrete, from: [-1, 1.35, -1.35], to: [1, 2.45, -1.25]}
  - {block: green_concrete, from: [0.94, 1.34, -2.6], to: [1.04, 2.15, -1.22], mirror: true}
  - {block: gold_block, from: [0.93, 2.15, -2.62], to: [1.06, 2.21, -1.2], mirror: true}
  - {block: gold_block, from: [1.04, 1.65, -2.15], to: [1.06, 1.88, -1.65], mirror: true}
  - {block: green_concrete, from: [0.9, 2.2, -1.37], to: [1.03, 3.2, -1.23], mirror: true}
  - {block: green_concrete, from: [0.93, 2.2, -2.6], to: [1.03, 3.2, -2.5], mirror: true}
  - {block: green_concrete, from: [-0.25, 2.45, -1.34], to: [0.25, 3.2, -1.26]}
  - {block: glass, from: [0.25, 2.45, -1.32], to: [0.9, 3.2, -1.28], mirror: true}
  - {block: red_terracotta, from: [-1.12, 3.18, -3], to: [1.12, 3.28, -1.1]}
  - {block: red_terracotta, from: [-0.7, 3.28, -2.98], to: [0.7, 3.36, -1.12]}
  - {block: spruce_planks, from: [0.35, 1.35, -2.45], to: [0.92, 1.7, -1.9], mirror: true}
  - {block: black_concrete, from: [-0.4, 1.35, -1.6], to: [0.4, 2.3, -1.34]}
  - {block: shroomlight, from: [-0.17, 1.57, -1.63], to: [0.17, 1.83, -1.59]}

  # Cylinders, rods and wheels. Each driving wheel is an octagon of four boxes.
  - {block: black_concrete, from: [0.62, 0.65, 1.425], to: [1.08, 1.15, 2.275], mirror: true}
  - {block: iron_block, from: [0.89, 0.57, -1.25], to: [0.95, 0.67, 0.45], mirror: true}
  - {block: iron_block, from: [0.95, 0.715, 0.33], to: [1.01, 0.805, 1.47], rotation: [-14.3, 0, 0], mirror: true}
  - {block: red_concrete, from: [0.67, 0, 0.09], to: [0.81, 1.24, 0.61], mirror: true, bone: front_drivers}
  - {block: red_terracotta, from: [0.674, 0, 0.09], to: [0.806, 1.24, 0.61], rotation: [45, 0, 0], mirror: true, bone: front_drivers}
  - {block: red_concrete, from: [0.678, 0, 0.09], to: [0.802, 1.24, 0.61], rotation: [90, 0, 0], mirror: true, bone: front_drivers}
  - {block: red_terracotta, from: [0.682, 0, 0.09], to: [0.798, 1.24, 0.61], rotation: [135, 0, 0], mirror: true, bone: front_drivers}
  - {block: gold_block, from: [-0.86, 0.48, 0.21], to: [0.86, 0.76, 0.489], bone: front_drivers}
  - {block: red_concrete, from: [0.67, 0, -1.41], to: [0.81, 1.24, -0.89], mirror: true, bone: back_drivers}
  - {block: red_terracotta, from: [0.674, 0, -1.41], to: [0.806, 1.24, -0.89], rotation: [45, 0, 0], mirror: true, bone: back_drivers}
  - {block: red_concrete, from: [0.678, 0, -1.41], to: [0.802, 1.24, -0.89], rotation: [90, 0, 0], mirror: true, bone: back_drivers}
  - {block: red_terracotta, from: [0.682, 0, -1.41], to: [0.798, 1.24, -0.89], rotation: [135, 0, 0], mirror: true, bone: back_drivers}
  - {block: gold_block, from: [-0.86, 0.48, -1.289], to: [0.86, 0.76, -1.01], bone: back_drivers}
  - {block: black_concrete, from: [0.67, 0, 1.765], to: [0.81, 0.64, 2.035], mirror: true}
  - {block: black_concrete, from: [0.675, 0.185, 1.58], to: [0.805, 0.455, 2.22], mirror: true}
  - {block: black_concrete, from: [0.68, 0.08, 1.66], to: [0.8, 0.56, 2.14], mirror: true}
  - {block: black_concrete, from: [0.67, 0, -2.535], to: [0.81, 0.64, -2.265], mirror: true}
  - {block: black_concrete, from: [0.675, 0.185, -2.72], to: [0.805, 0.455, -2.08], mirror: true}
  - {block: black_concrete, from: [0.68, 0.08, -2.64], to: [0.8, 0.56, -2.16], mirror: true}
