# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

# The first bone is the root. A seat's bone is where the rider's hips rest.
bones:
  body: [0, 0, 0]
  pilot: [-0.4, 0.9, 0.8]
  copilot: [0.4, 0.9, 0.8]
  rotor: [0, 2.7, 0]

# Each box is a block stretched between two corners. `mirror` adds a copy on the other side.
# Change them to the size and colours of your vehicle.
boxes:
  - {block: yellow_concrete, from: [-0.85, 0.4, -1.5], to: [0.85, 0.8, 1.9]}
  - {block: yellow_concrete, from: [-0.85, 0.8, -1.5], to: [0.85, 2.2, 0.2]}
  - {block: glass, from: [-0.85, 0.8, 0.2], to: [0.85, 2.2, 1.9]}
  - {block: yellow_concrete, from: [-0.2, 1.5, -5.8], to: [0.2, 1.9, -1.5]}
  - {block: yellow_concrete, from: [-0.05, 1.1, -6], to: [0.05, 2.6, -5.4]}
  - {block: gray_concrete, from: [0.7, 0, -1.3], to: [0.85, 0.4, 1.6], mirror: true}
  - {block: gray_concrete, from: [-0.1, 2.2, -0.1], to: [0.1, 2.7, 0.1]}
  - {block: black_concrete, from: [-5, 2.7, -0.15], to: [5, 2.76, 0.15], bone: rotor}

# The solid part, which meets terrain and takes clicks. It leaves out the rotor and the tail.
body: {from: [-0.85, 0, -1.5], to: [0.85, 2.2, 1.9]}

animations:
  rotor:
    loop: true
    bones:
      rotor:
        rotation: {0: [0, 0, 0], 12: [0, 360, 0]}       # tick: degrees about x, y and z
