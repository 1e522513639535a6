# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

# The first bone is the root. A seat's bone is where the rider's hips rest.
bones:
  body: [0, 0, 0]
  nose: [0, 0, 1]
  driver: [0.42, 0.8, -0.3]
  front_passenger: [-0.42, 0.8, -0.3]
  back_left: [0.42, 0.85, -1.15]
  back_right: [-0.42, 0.85, -1.15]
  wheel_front_left: [0.75, 0, 1.12]
  wheel_front_right: [-0.75, 0, 1.12]
  wheel_back_left: [0.75, 0, -0.95]
  wheel_back_right: [-0.75, 0, -0.95]
  bonnet: [0, 1.1, 1.05]
  tub: [0, 0.9, -0.8]
  lamps: [0, 0.95, 1.6]
  beam: [0, 0.95, 2.6]
  tow: [0, 0, -4.6]

# The solid part, which meets terrain and takes clicks. Without it, that is the space around all boxes.
body: {from: [-0.9, 0, -1.7], to: [0.9, 1.2, 1.7]}

# Each box is a block stretched between two corners. `mirror` adds a copy on the other side,
# and `rotation` turns a box about its centre, in degrees about x, y and z.
boxes:
  # Tub
  - {block: green_terracotta, from: [-0.8, 0.4, -1.48], to: [0.8, 0.72, 0.6]}
  - {block: green_terracotta, from: [0.72, 0.72, -1.48], to: [0.8, 1.02, -0.42], mirror: true}
  - {block: green_terracotta, from: [-0.72, 0.72, -1.48], to: [0.72, 1.02, -1.4]}
  - {block: green_terracotta, from: [-0.8, 0.72, 0.32], to: [0.8, 1.12, 0.6]}

  # Bonnet, wings and bumper
  - {block: green_terracotta, from: [-0.52, 0.44, 0.6], to: [0.52, 1.09, 1.54]}
  - {block: green_terracotta, from: [-0.88, 0.82, 0.6], to: [0.88, 0.87, 1.5]}
  - {block: gray_concrete, from: [-0.8, 0.38, 1.54], to: [0.8, 0.5, 1.7]}

  # Grille slots and headlamps
  - {block: black_concrete, from: [0.03, 0.58, 1.53], to: [0.1, 1.02, 1.555], mirror: true}
  - {block: black_concrete, from: [0.16, 0.58, 1.53], to: [0.23, 1.02, 1.555], mirror: true}
  - {block: ochre_froglight, from: [0.29, 0.84, 1.53], to: [0.47, 1.02, 1.57], mirror: true}

  # Windscreen
  - {block: glass, from: [-0.72, 1.11, 0.42], to: [0.72, 1.54, 0.44], rotation: [-10, 0, 0]}
  - {block: green_terracotta, from: [0.72, 1.1, 0.4], to: [0.78, 1.55, 0.46], rotation: [-10, 0, 0], mirror: true}
  - {block: green_terracotta, from: [-0.78, 1.53, 0.358], to: [0.78, 1.59, 0.418], rotation: [-10, 0, 0]}

  # Seats and steering wheel
  - {block: brown_wool, from: [-0.7, 0.72, -1.38], to: [0.7, 0.8, 0]}
  - {block: brown_wool, from: [0.14, 0.78, -0.58], to: [0.68, 1.26, -0.48], rotation: [-8, 0, 0], mirror: true}
  - {block: black_concrete, from: [0.28, 0.96, 0.27], to: [0.56, 1.24, 0.31], rotation: [20, 0, 0]}

  # Each tyre is two crossed boxes. The ends of the axles are the hubs.
  - {block: black_concrete, from: [0.62, 0, 0.89], to: [0.89, 0.74, 1.35], mirror: true}
  - {block: black_concrete, from: [0.625, 0.14, 0.75], to: [0.885, 0.6, 1.49], mirror: true}
  - {block: black_concrete, from: [0.62, 0, -1.18], to: [0.89, 0.74, -0.72], mirror: true}
  - {block: black_concrete, from: [0.625, 0.14, -1.32], to: [0.885, 0.6, -0.58], mirror: true}
  - {block: green_terracotta, from: [-0.9, 0.22, 0.97], to: [0.9, 0.52, 1.27]}
  - {block: green_terracotta, from: [-0.9, 0.22, -1.1], to: [0.9, 0.52, -0.8]}

  # Spare
  - {block: black_concrete, from: [-0.23, 0.53, -1.7], to: [0.23, 1.27, -1.48]}
  - {block: black_concrete, from: [-0.37, 0.67, -1.695], to: [0.37, 1.13, -1.485]}
