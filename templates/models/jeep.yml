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
  # A `wheel` rolls with the distance travelled. `steer` is the furthest that it steers, in degrees.
  left_tyre: {at: [0.755, 0.37, 1.12], wheel: {radius: 0.37, steer: 30}}
  right_tyre: {at: [-0.755, 0.37, 1.12], wheel: {radius: 0.37, steer: 30}}
  back_axle: {at: [0, 0.37, -0.95], wheel: {radius: 0.37}}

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

  # Grille, and a bar behind it whose ends are the headlamps
  - {block: polished_basalt, from: [-0.29, 0.58, 1.53], to: [0.29, 1.04, 1.58]}
  - {block: ochre_froglight, from: [-0.47, 0.84, 1.53], to: [0.47, 1.02, 1.57]}

  # Windscreen
  - {block: glass, from: [-0.72, 1.11, 0.42], to: [0.72, 1.54, 0.44], rotation: [-10, 0, 0]}
  - {block: green_terracotta, from: [0.72, 1.1, 0.4], to: [0.78, 1.55, 0.46], rotation: [-10, 0, 0], mirror: true}
  - {block: green_terracotta, from: [-0.78, 1.53, 0.358], to: [0.78, 1.59, 0.418], rotation: [-10, 0, 0]}

  # Seats and steering wheel
  - {block: brown_wool, from: [-0.7, 0.72, -1.38], to: [0.7, 0.8, 0]}
  - {block: brown_wool, from: [-0.68, 0.78, -0.58], to: [0.68, 1.26, -0.48], rotation: [-8, 0, 0]}
  - {block: black_concrete, from: [0.28, 0.96, 0.27], to: [0.56, 1.24, 0.31], rotation: [20, 0, 0]}

  # Each tyre is two crossed boxes, with a hub. The ends of the back axle are its hubs.
  - {block: black_concrete, from: [0.62, 0, 0.89], to: [0.89, 0.74, 1.35], bone: left_tyre}
  - {block: black_concrete, from: [0.625, 0.14, 0.75], to: [0.885, 0.6, 1.49], bone: left_tyre}
  - {block: green_terracotta, from: [0.45, 0.22, 0.97], to: [0.9, 0.52, 1.27], bone: left_tyre}
  - {block: black_concrete, from: [-0.89, 0, 0.89], to: [-0.62, 0.74, 1.35], bone: right_tyre}
  - {block: black_concrete, from: [-0.885, 0.14, 0.75], to: [-0.625, 0.6, 1.49], bone: right_tyre}
  - {block: green_terracotta, from: [-0.9, 0.22, 0.97], to: [-0.45, 0.52, 1.27], bone: right_tyre}
  - {block: black_concrete, from: [0.62, 0, -1.18], to: [0.89, 0.74, -0.72], mirror: true, bone: back_axle}
  - {block: black_concrete, from: [0.625, 0.14, -1.32], to: [0.885, 0.6, -0.58], mirror: true, bone: back_axle}
  - {block: green_terracotta, from: [-0.9, 0.22, -1.1], to: [0.9, 0.52, -0.8], bone: back_axle}

  # Spare
  - {block: black_concrete, from: [-0.3, 0.6, -1.7], to: [0.3, 1.2, -1.48]}
