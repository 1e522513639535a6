# A small airship with an open gondola.
# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

bones:
  body: [0, 0, 0]
  nose: [0, 0, 1]
  # Seats, at the rider's hips
  helm: [0, 0.95, 1]
  bombardier: [0.5, 0.85, -0.2]
  purser: [-0.5, 0.85, -0.2]
  rigger: [0, 0.85, -1.4]
  # Moving parts, at their pivots
  propeller_left: [2.1, 1.5, -2.1]
  propeller_right: [-2.1, 1.5, -2.1]
  # Each bomb drops from a rack toward the bone below it.
  rack_left: [1.3, 0.4, 0.3]
  below_left: [1.3, -0.6, 0.3]
  rack_right: [-1.3, 0.4, 0.3]
  below_right: [-1.3, -0.6, 0.3]
  # Where it burns
  gondola: [0, 1.2, -0.6]
  envelope_front: [0, 8.2, 2]
  envelope_back: [0, 8.2, -2]

# The solid part takes in the envelope, so that it can be shot.
body: {from: [-2.6, 0, -7.5], to: [2.6, 8.2, 7.5]}

boxes:
  # Envelope: octagons of four boxes, each longer and thinner than the last
  - {block: white_wool, from: [-2.6, 4.52, -2.9], to: [2.6, 6.68, 4.1]}
  - {block: white_wool, from: [-2.6, 4.52, -2.89], to: [2.6, 6.68, 4.09], rotation: [0, 0, 45]}
  - {block: white_wool, from: [-2.6, 4.52, -2.88], to: [2.6, 6.68, 4.08], rotation: [0, 0, 90]}
  - {block: white_wool, from: [-2.6, 4.52, -2.87], to: [2.6, 6.68, 4.07], rotation: [0, 0, 135]}
  - {block: red_wool, from: [-2.3, 4.65, -4.8], to: [2.3, 6.55, 5.6]}
  - {block: red_wool, from: [-2.3, 4.65, -4.79], to: [2.3, 6.55, 5.59], rotation: [0, 0, 45]}
  - {block: red_wool, from: [-2.3, 4.65, -4.78], to: [2.3, 6.55, 5.58], rotation: [0, 0, 90]}
  - {block: red_wool, from: [-2.3, 4.65, -4.77], to: [2.3, 6.55, 5.57], rotation: [0, 0, 135]}
  - {block: white_wool, from: [-1.8, 4.85, -6.5], to: [1.8, 6.35, 6.7]}
  - {block: white_wool, from: [-1.8, 4.85, -6.49], to: [1.8, 6.35, 6.69], rotation: [0, 0, 45]}
  - {block: white_wool, from: [-1.8, 4.85, -6.48], to: [1.8, 6.35, 6.68], rotation: [0, 0, 90]}
  - {block: white_wool, from: [-1.8, 4.85, -6.47], to: [1.8, 6.35, 6.67], rotation: [0, 0, 135]}
  - {block: red_wool, from: [-1.1, 5.14, -7.9], to: [1.1, 6.06, 7.5]}
  - {block: red_wool, from: [-1.1, 5.14, -7.89], to: [1.1, 6.06, 7.49], rotation: [0, 0, 45]}
  - {block: red_wool, from: [-1.1, 5.14, -7.88], to: [1.1, 6.06, 7.48], rotation: [0, 0, 90]}
  - {block: red_wool, from: [-1.1, 5.14, -7.87], to: [1.1, 6.06, 7.47], rotation: [0, 0, 135]}
  - {block: gold_block, from: [-0.35, 5.25, -8.3], to: [0.35, 5.95, 7.9], rotation: [0, 0, 45]}

  # Fins: each box is a pair
  - {block: red_wool, from: [-0.07, 2.6, -7.5], to: [0.07, 8.6, -5.5]}
  - {block: red_wool, from: [-3, 5.53, -7.49], to: [3, 5.67, -5.51]}
  - {block: white_wool, from: [-0.05, 2.8, -8.15], to: [0.05, 8.4, -7.45]}
  - {block: white_wool, from: [-2.8, 5.55, -8.14], to: [2.8, 5.65, -7.46]}

  # Gondola: keel, floor, sides, stern and prow
  - {block: dark_oak_planks, from: [-0.6, 0, -2], to: [0.6, 0.3, 2.4]}
  - {block: oak_planks, from: [-1, 0.3, -2.2], to: [1, 0.6, 2.2]}
  - {block: spruce_planks, from: [1, 0.3, -2.3], to: [1.12, 1.3, 2.2], mirror: true}
  - {block: spruce_planks, from: [-1, 0.31, -2.32], to: [1, 1.29, -2.2]}
  - {block: spruce_planks, from: [-0.79, 0.31, 1.41], to: [0.79, 1.28, 2.99], rotation: [0, 45, 0]}

  # Bench and stays
  - {block: red_wool, from: [-0.99, 0.6, -1.7], to: [0.99, 0.85, 0.4]}
  - {block: dark_oak_planks, from: [1.235, 2.435, 1.06], to: [1.325, 2.525, 3.74], rotation: [-66, 23.7, 0], mirror: true}
  - {block: dark_oak_planks, from: [1.235, 2.435, -3.54], to: [1.325, 2.525, -0.96], rotation: [71.4, -32.2, 0], mirror: true}

  # Engines on an outrigger, their propellers, and the bombs
  - {block: dark_oak_planks, from: [-2.1, 1.3, -2], to: [2.1, 1.42, -1.75]}
  - {block: copper_block, from: [1.825, 1.225, -2.05], to: [2.375, 1.775, -0.85], mirror: true}
  - {block: birch_planks, from: [1.2, 1.4, -2.13], to: [3, 1.6, -2.07], rotation: [0, 0, 50], bone: propeller_left}
  - {block: birch_planks, from: [-3, 1.4, -2.13], to: [-1.2, 1.6, -2.07], rotation: [0, 0, -50], bone: propeller_right}
  - {block: black_concrete, from: [1.15, 0.5, -0.25], to: [1.45, 0.8, 0.85], rotation: [0, 0, 45], mirror: true}

# Times are in ticks, and turns in degrees about x, y and z.
animations:
  propellers:
    loop: true
    bones:
      propeller_left:
        rotation: {0: [0, 0, 0], 8: [0, 0, 360]}
      propeller_right:
        rotation: {0: [0, 0, 0], 8: [0, 0, -360]}
