# A North American F-86 Sabre.
# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

bones:
  body: [0, 0, 0]
  nose: [0, 0, 1]
  # Seats, at the rider's hips
  pilot: [0, 1.7, 2.45]
  # Where it burns
  fuselage: [0, 2.3, 0]
  jet_pipe: [0, 1.7, -5.3]
  # Moving parts, at their pivots
  gear: [0, 1, -0.6]
  main_wheels: {at: [0, 0.33, -0.6], parent: gear, wheel: {radius: 0.33}}
  nose_gear: [0, 1, 3.9]
  nose_wheel: {at: [0, 0.26, 3.9], parent: nose_gear, wheel: {radius: 0.26, steer: 45}}

# The solid part: the fuselage, as wide as the wheels.
body: {from: [-1.3, 0, -5], to: [1.3, 2.35, 5.3]}

boxes:
  # Fuselage: two crossed boxes round it off
  - {block: iron_block, from: [-0.56, 0.8, -2], to: [0.56, 2.35, 3.6]}
  - {block: iron_block, from: [-0.76, 1.02, -2.2], to: [0.76, 2.1, 3.4]}

  # Nose, intake and the radar's lip
  - {block: iron_block, from: [-0.54, 1.39, 3.46], to: [0.54, 2.19, 5.14], rotation: [11.3, 0, 0]}
  - {block: iron_block, from: [-0.6, 0.95, 3.3], to: [0.6, 1.85, 5.1]}
  - {block: red_concrete, from: [-0.62, 0.93, 4.95], to: [0.62, 1.93, 5.25]}
  - {block: black_concrete, from: [-0.47, 1.07, 5.2], to: [0.47, 1.77, 5.27]}
  - {block: gray_concrete, from: [-0.4, 1.8, 5.05], to: [0.4, 2.03, 5.45]}

  # Rear fuselage and jet pipe
  - {block: iron_block, from: [-0.52, 1.45, -4.98], to: [0.52, 2.25, -1.92], rotation: [-3.6, 0, 0]}
  - {block: iron_block, from: [-0.5, 1.05, -4.76], to: [0.5, 1.8, -1.87], rotation: [9.8, 0, 0]}
  - {block: gray_concrete, from: [-0.4, 1.33, -5.35], to: [0.4, 2.05, -4.7]}
  - {block: black_concrete, from: [-0.29, 1.43, -5.37], to: [0.29, 1.95, -5.3]}

  # Canopy
  - {block: light_blue_stained_glass, from: [-0.38, 2.33, 1.75], to: [0.38, 2.97, 2.95]}
  - {block: light_blue_stained_glass, from: [-0.36, 2.17, 2.69], to: [0.36, 2.67, 3.81], rotation: [37.1, 0, 0]}
  - {block: light_blue_stained_glass, from: [-0.36, 2.13, 0.35], to: [0.36, 2.68, 1.92], rotation: [-22.8, 0, 0]}

  # Wings, swept back by 35 degrees, and their bands
  - {block: iron_block, from: [-0.74, 0.98, -0.86], to: [6.27, 1.14, 0.34], rotation: [0, 36.3, 0], mirror: true}
  - {block: iron_block, from: [0.1, 0.99, -1.83], to: [5.69, 1.13, -0.73], rotation: [0, 21.9, 0], mirror: true}
  - {block: iron_block, from: [-0.13, 1, -0.97], to: [4.37, 1.12, 0.08], rotation: [0, 32.3, 0], mirror: true}
  - {block: yellow_concrete, from: [3.95, 0.965, -2.26], to: [4.69, 1.155, -0.8], rotation: [0, 36.3, 0], mirror: true}

  # Fuselage band, and a roundel that passes through to show on both sides
  - {block: yellow_concrete, from: [-0.775, 0.785, -1.3], to: [0.775, 2.365, -0.6]}
  - {block: blue_concrete, from: [-0.535, 1.35, -3.5], to: [0.535, 2.05, -2.8]}
  - {block: white_concrete, from: [-0.55, 1.54, -3.31], to: [0.55, 1.86, -2.99], rotation: [45, 0, 0]}

  # Tailplane and fin
  - {block: iron_block, from: [-0.16, 2.12, -5.18], to: [2.14, 2.2, -4.43], rotation: [0, 34.4, 0], mirror: true}
  - {block: iron_block, from: [-0.07, 2.6, -5.92], to: [0.07, 3.45, -2.73], rotation: [45, 0, 0]}
  - {block: iron_block, from: [-0.06, 1.88, -5.22], to: [0.06, 4.21, -4.27], rotation: [-28.8, 0, 0]}
  - {block: yellow_concrete, from: [-0.08, 3.54, -5.54], to: [0.08, 4.41, -5.03], rotation: [45, 0, 0]}

  # Undercarriage
  - {block: light_gray_concrete, from: [0.98, 0.3, -0.68], to: [1.08, 1.05, -0.52], mirror: true, bone: gear}
  - {block: black_concrete, from: [1.08, 0.02, -0.91], to: [1.3, 0.64, -0.29], mirror: true, bone: main_wheels}
  - {block: light_gray_concrete, from: [-0.05, 0.3, 3.83], to: [0.05, 1, 3.97], bone: nose_gear}
  - {block: black_concrete, from: [-0.1, 0.01, 3.65], to: [0.1, 0.51, 4.15], bone: nose_wheel}
