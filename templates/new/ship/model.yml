# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

# The first bone is the root. A seat's bone is where the rider's hips rest.
bones:
  body: [0, 0, 0]
  helm: [0, 1.9, -0.6]
  stern: [0, 1.9, -3.5]

# Each box is a block stretched between two corners. `mirror` adds a copy on the other side.
# Change them to the size and colours of your vehicle.
boxes:
  - {block: blue_concrete, from: [-1.5, 0, -4.5], to: [1.5, 1.4, 2.5]}
  - {block: blue_concrete, from: [-1, 0.1, 2.5], to: [1, 1.5, 3.8]}
  - {block: blue_concrete, from: [-0.45, 0.3, 3.8], to: [0.45, 1.6, 4.8]}
  - {block: oak_planks, from: [-1.4, 1.4, -4.4], to: [1.4, 1.5, 2.5]}
  - {block: white_concrete, from: [-1, 1.5, 0], to: [1, 2.3, 2]}
  - {block: glass, from: [-1, 2.3, 0], to: [1, 2.9, 0.05]}
  - {block: brown_wool, from: [-0.5, 1.5, -0.9], to: [0.5, 1.85, -0.3]}
  - {block: brown_wool, from: [-1, 1.5, -3.8], to: [1, 1.85, -3.2]}
