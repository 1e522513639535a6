# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

# The first bone is the root. A seat's bone is where the rider's hips rest.
bones:
  body: [0, 0, 0]
  turret: [0, 1.5, 0]
  commander: {at: [0, 2.2, -0.3], parent: turret}
  barrel: {at: [0, 1.9, 1], parent: turret}
  muzzle: {at: [0, 1.9, 3.8], parent: barrel}
  aim: {at: [0, 1.9, 4.8], parent: barrel}
  front_left: [1.2, 0, 2.3]
  front_right: [-1.2, 0, 2.3]
  back_left: [1.2, 0, -2.3]
  back_right: [-1.2, 0, -2.3]

# Each box is a block stretched between two corners. `mirror` adds a copy on the other side.
# Change them to the size and colours of your vehicle.
boxes:
  - {block: green_terracotta, from: [-1.3, 0.5, -2.8], to: [1.3, 1.5, 2.8]}
  - {block: gray_concrete, from: [0.9, 0, -2.7], to: [1.45, 0.9, 2.7], mirror: true}
  - {block: green_concrete, from: [-0.9, 1.5, -1.1], to: [0.9, 2.3, 1], bone: turret}
  - {block: gray_concrete, from: [-0.1, 1.8, 1], to: [0.1, 2, 3.8], bone: barrel}

# The solid part, which meets terrain and takes clicks. It leaves out the barrel.
body: {from: [-1.45, 0, -2.8], to: [1.45, 2.3, 2.8]}
