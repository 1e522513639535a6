# A two-seat biplane, drawn level. Its origin is under its wheels, so it tips back onto its skid.
# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

bones:
  body: [0, 0, 0]
  nose: [0, 0, 1]
  # Seats, at the rider's hips
  pilot: [0, 1.35, -1.65]
  observer: [0, 1.35, -0.55]
  # Moving parts, at their pivots
  propeller: [0, 1.4, 1.7]
  wheels: {at: [0, 0.36, 0], wheel: {radius: 0.36}}
  # Smoke leaves the exhaust toward the slipstream.
  exhaust: [0.55, 1.2, 0.5]
  slipstream: [0.9, 1.2, -0.5]
  # Where it burns
  engine: [0, 1.8, 1.2]
  fuselage: [0, 1.8, -2.8]
  wing_left: [2.5, 2.8, 0]
  wing_right: [-2.5, 2.8, 0]

# The solid part: the fuselage, as wide as the wheels.
body: {from: [-1, 0, -4.4], to: [1, 1.9, 1.6]}

boxes:
  # Fuselage, tapering to the tail
  - {block: blue_concrete, from: [-0.45, 0.95, -2.1], to: [0.45, 1.85, 1]}
  - {block: blue_concrete, from: [-0.33, 1.18, -3.5], to: [0.33, 1.84, -2], rotation: [4.6, 0, 0]}
  - {block: blue_concrete, from: [-0.2, 1.19, -4.52], to: [0.2, 1.59, -1.98], rotation: [9.8, 0, 0]}

  # Cockpits and windscreens
  - {block: brown_wool, from: [-0.36, 1.8, -2], to: [0.36, 1.88, -0.2]}
  - {block: light_blue_stained_glass, from: [-0.28, 1.83, -1.12], to: [0.28, 2.13, -1.08], rotation: [-20, 0, 0]}
  - {block: light_blue_stained_glass, from: [-0.28, 1.83, -0.07], to: [0.28, 2.13, -0.03], rotation: [-20, 0, 0]}

  # Cowling, engine and exhausts
  - {block: red_concrete, from: [-0.56, 1.17, 0.95], to: [0.56, 1.63, 1.55]}
  - {block: red_concrete, from: [-0.56, 1.17, 0.954], to: [0.56, 1.63, 1.546], rotation: [0, 0, 45]}
  - {block: red_concrete, from: [-0.56, 1.17, 0.958], to: [0.56, 1.63, 1.542], rotation: [0, 0, 90]}
  - {block: red_concrete, from: [-0.56, 1.17, 0.962], to: [0.56, 1.63, 1.538], rotation: [0, 0, 135]}
  - {block: black_concrete, from: [-0.33, 1.07, 1.5], to: [0.33, 1.73, 1.58]}
  - {block: gray_concrete, from: [-0.55, 1.15, 0.4], to: [0.55, 1.27, 1]}

  # Propeller
  - {block: stripped_oak_wood, from: [-1.1, 1.31, 1.67], to: [1.1, 1.49, 1.73], rotation: [0, 0, 55], bone: propeller}
  - {block: iron_block, from: [-0.1, 1.3, 1.55], to: [0.1, 1.5, 1.85], rotation: [0, 0, 55], bone: propeller}

  # Wings, each with a narrower box for its tips, and red bands
  - {block: yellow_concrete, from: [-3.9, 2.7, -0.6], to: [3.9, 2.82, 0.8]}
  - {block: yellow_concrete, from: [-4.25, 2.71, -0.35], to: [4.25, 2.81, 0.55]}
  - {block: yellow_concrete, from: [-3.5, 0.88, -1], to: [3.5, 1, 0.35]}
  - {block: yellow_concrete, from: [-3.8, 0.89, -0.75], to: [3.8, 0.99, 0.1]}
  - {block: red_concrete, from: [2.8, 2.69, -0.61], to: [3.4, 2.83, 0.81], mirror: true}

  # Struts
  - {block: dark_oak_planks, from: [2.665, 1.8, -0.57], to: [2.735, 1.9, 1.23], rotation: [-75.5, 0, 0], mirror: true}
  - {block: dark_oak_planks, from: [2.665, 1.8, -1.43], to: [2.735, 1.9, 0.37], rotation: [-75.5, 0, 0], mirror: true}
  - {block: dark_oak_planks, from: [0.52, 1.79, 0.35], to: [0.58, 2.75, 0.45], rotation: [0, 0, -18], mirror: true}

  # Tailplane, fin and rudder
  - {block: yellow_concrete, from: [-1.4, 1.66, -4.5], to: [1.4, 1.74, -3.8]}
  - {block: yellow_concrete, from: [-0.95, 1.67, -4.65], to: [0.95, 1.73, -3.55]}
  - {block: yellow_concrete, from: [-0.035, 1.475, -4.35], to: [0.035, 2.525, -3.75], rotation: [-35, 0, 0]}
  - {block: red_concrete, from: [-0.05, 1.45, -4.85], to: [0.05, 2.65, -4.2]}
  - {block: white_concrete, from: [-0.06, 1.9, -4.86], to: [0.06, 2.25, -4.19]}

  # Undercarriage: legs, tyres of two crossed boxes, axle and tail skid
  - {block: dark_oak_planks, from: [0.51, 0.305, -0.1], to: [0.59, 1.055, 0.1], rotation: [0, 0, 28], mirror: true}
  - {block: black_concrete, from: [0.78, 0, -0.22], to: [0.96, 0.72, 0.22], mirror: true, bone: wheels}
  - {block: black_concrete, from: [0.785, 0.14, -0.36], to: [0.955, 0.58, 0.36], mirror: true, bone: wheels}
  - {block: white_concrete, from: [-0.98, 0.26, -0.1], to: [0.98, 0.46, 0.1], bone: wheels}
  - {block: dark_oak_planks, from: [-0.035, 1.01, -4.41], to: [0.035, 1.09, -3.65], rotation: [-53.1, 0, 0]}

# Times are in ticks, and turns in degrees about x, y and z.
animations:
  propeller:
    loop: true
    bones:
      propeller:
        rotation: {0: [0, 0, 0], 5: [0, 0, 360]}
  swing:
    bones:
      propeller:
        rotation: {0: [0, 0, 0], 6: [0, 0, 60], 12: [0, 0, 90], 20: [0, 0, 360]}
