# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

# The first bone is the root. A seat's bone is where the rider's hips rest.
bones:
  body: [0, 0, 0]
  pilot: [0, 1.3, 0.2]
  propeller: [0, 1.2, 2.6]

# Each box is a block stretched between two corners. `mirror` adds a copy on the other side.
# Change them to the size and colours of your vehicle.
boxes:
  - {block: white_concrete, from: [-0.5, 0.7, -1], to: [0.5, 1.6, 2.5]}
  - {block: white_concrete, from: [-0.25, 1, -4.5], to: [0.25, 1.5, -1]}
  - {block: blue_concrete, from: [-5, 0.75, 0], to: [5, 0.9, 1.6]}
  - {block: blue_concrete, from: [-1.6, 1.3, -4.5], to: [1.6, 1.4, -3.7]}
  - {block: blue_concrete, from: [-0.05, 1.5, -4.5], to: [0.05, 2.6, -3.7]}
  - {block: glass, from: [-0.4, 1.6, 0.9], to: [0.4, 2.1, 0.95]}
  - {block: black_concrete, from: [1, 0, 0.8], to: [1.2, 0.75, 1.3], mirror: true}
  - {block: dark_oak_planks, from: [-0.95, 1.1, 2.55], to: [0.95, 1.3, 2.65], bone: propeller}

# The solid part, which meets terrain and takes clicks. It leaves out the wings.
body: {from: [-1.2, 0, -4.5], to: [1.2, 2, 2.6]}

animations:
  propeller:
    loop: true
    bones:
      propeller:
        rotation: {0: [0, 0, 0], 8: [0, 0, 360]}        # tick: degrees about x, y and z
