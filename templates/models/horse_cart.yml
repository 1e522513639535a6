# A four-wheeled farm wagon for a pair of horses.
# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

bones:
  body: [0, 0, 0]
  nose: [0, 0, 1]
  # Seats, at the rider's hips, and where the animals stand
  driver: [-0.4, 1.75, 1.1]
  bench: [0.4, 1.75, 1.1]
  pen: [0, 1.05, -0.9]
  horse_left: [0.65, 0, 3.5]
  horse_right: [-0.65, 0, 3.5]
  # Moving parts, at their pivots
  shafts: [0, 0.95, 1.6]
  front_wheels: {at: [0, 0.55, 1.05], wheel: {radius: 0.55, steer: 15}}
  back_wheels: {at: [0, 0.7, -1.1], wheel: {radius: 0.7}}
  # Where the wheels meet the ground, and where a towed vehicle stands
  wheel_front_left: [1, 0, 1.05]
  wheel_front_right: [-1, 0, 1.05]
  wheel_back_left: [1, 0, -1.1]
  wheel_back_right: [-1, 0, -1.1]
  tow: [0, 0, -4.8]

# The solid part: the wagon without its shafts.
body: {from: [-1.1, 0, -1.9], to: [1.1, 1.5, 1.7]}

boxes:
  # Bed, sides, rails, posts and boards
  - {block: oak_planks, from: [-0.85, 0.85, -1.85], to: [0.85, 1.05, 1.7]}
  - {block: green_terracotta, from: [0.82, 0.95, -1.87], to: [0.9, 1.4, 1.4], mirror: true}
  - {block: oak_planks, from: [0.82, 1.62, -1.9], to: [0.92, 1.72, 0.8], mirror: true}
  - {block: spruce_planks, from: [0.83, 0.9, -1.88], to: [0.94, 1.8, -1.76], mirror: true}
  - {block: spruce_planks, from: [0.83, 0.9, -0.3], to: [0.94, 1.8, -0.18], mirror: true}
  - {block: green_terracotta, from: [-0.83, 1, -1.86], to: [0.83, 1.39, -1.79]}
  - {block: green_terracotta, from: [-0.8, 0.975, 1.745], to: [0.8, 1.525, 1.815], rotation: [25, 0, 0]}

  # Bench, and the load behind it
  - {block: spruce_planks, from: [-0.81, 1.05, 0.8], to: [0.81, 1.65, 1.35]}
  - {block: red_wool, from: [-0.84, 1.65, 0.78], to: [0.84, 1.75, 1.4]}
  - {block: spruce_planks, from: [-0.85, 1.75, 0.72], to: [0.85, 2.25, 0.8], rotation: [-8, 0, 0]}
  - {block: barrel, from: [0.05, 1.05, 0], to: [0.75, 1.8, 0.68]}
  - {block: hay_block, from: [-0.78, 1.05, 0], to: [-0.05, 1.6, 0.7]}

  # Each wheel is an octagon of four boxes. The ends of the axles are the hubs.
  - {block: dark_oak_planks, from: [0.95, 0, 0.82], to: [1.07, 1.1, 1.28], mirror: true, bone: front_wheels}
  - {block: dark_oak_planks, from: [0.954, 0, 0.82], to: [1.066, 1.1, 1.28], rotation: [45, 0, 0], mirror: true, bone: front_wheels}
  - {block: dark_oak_planks, from: [0.958, 0, 0.82], to: [1.062, 1.1, 1.28], rotation: [90, 0, 0], mirror: true, bone: front_wheels}
  - {block: dark_oak_planks, from: [0.962, 0, 0.82], to: [1.058, 1.1, 1.28], rotation: [135, 0, 0], mirror: true, bone: front_wheels}
  - {block: yellow_terracotta, from: [-1.13, 0.42, 0.92], to: [1.13, 0.68, 1.18], bone: front_wheels}
  - {block: dark_oak_planks, from: [0.95, 0, -1.39], to: [1.07, 1.4, -0.81], mirror: true, bone: back_wheels}
  - {block: dark_oak_planks, from: [0.954, 0, -1.39], to: [1.066, 1.4, -0.81], rotation: [45, 0, 0], mirror: true, bone: back_wheels}
  - {block: dark_oak_planks, from: [0.958, 0, -1.39], to: [1.062, 1.4, -0.81], rotation: [90, 0, 0], mirror: true, bone: back_wheels}
  - {block: dark_oak_planks, from: [0.962, 0, -1.39], to: [1.058, 1.4, -0.81], rotation: [135, 0, 0], mirror: true, bone: back_wheels}
  - {block: yellow_terracotta, from: [-1.13, 0.55, -1.25], to: [1.13, 0.85, -0.95], bone: back_wheels}

  # Shafts: one between the horses and one on each side, on a crossbar
  - {block: spruce_planks, from: [-0.05, 0.9, 1.6], to: [0.05, 1, 4.7], bone: shafts}
  - {block: spruce_planks, from: [1.11, 0.91, 2], to: [1.19, 0.99, 4.3], mirror: true, bone: shafts}
  - {block: spruce_planks, from: [-1.25, 0.89, 1.98], to: [1.25, 1.01, 2.12], bone: shafts}
