# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

# The first bone is the root. A seat's bone is where the rider's hips rest.
bones:
  body: [0, 0, 0]
  driver: [0.4, 0.75, -0.2]
  passenger: [-0.4, 0.75, -0.2]
  front_left: [0.8, 0, 1.2]
  front_right: [-0.8, 0, 1.2]
  back_left: [0.8, 0, -1.2]
  back_right: [-0.8, 0, -1.2]
  # A `wheel` rolls with the distance travelled. `steer` is the furthest that it steers, in degrees.
  left_tyre: {at: [0.8, 0.3, 1.2], wheel: {radius: 0.3, steer: 30}}
  right_tyre: {at: [-0.8, 0.3, 1.2], wheel: {radius: 0.3, steer: 30}}
  back_axle: {at: [0, 0.3, -1.2], wheel: {radius: 0.3}}

# Each box is a block stretched between two corners. `mirror` adds a copy on the other side.
# Change them to the size and colours of your vehicle.
boxes:
  - {block: red_concrete, from: [-0.75, 0.3, -1.9], to: [0.75, 0.7, 1.9]}
  - {block: red_concrete, from: [-0.7, 0.7, 0.6], to: [0.7, 0.95, 1.85]}
  - {block: red_concrete, from: [-0.7, 0.7, -1.85], to: [0.7, 1, -0.7]}
  - {block: brown_wool, from: [-0.65, 0.7, -0.7], to: [0.65, 1.2, -0.5]}
  - {block: glass, from: [-0.7, 0.95, 0.6], to: [0.7, 1.4, 0.65]}
  - {block: black_concrete, from: [0.7, 0, 0.9], to: [0.9, 0.6, 1.5], bone: left_tyre}
  - {block: black_concrete, from: [-0.9, 0, 0.9], to: [-0.7, 0.6, 1.5], bone: right_tyre}
  - {block: black_concrete, from: [0.7, 0, -1.5], to: [0.9, 0.6, -0.9], bone: back_axle, mirror: true}
