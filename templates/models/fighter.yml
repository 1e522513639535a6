# A Supermarine Spitfire, standing level.
# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

bones:
  body: [0, 0, 0]
  nose: [0, 0, 1]
  # Seats, at the rider's hips
  pilot: [0, 1.25, -0.45]
  # Where it burns
  engine: [0, 1.9, 2.2]
  fuselage: [0, 1.9, -2]
  # Each gun fires from its muzzle toward its aim. Their lines cross 60 blocks ahead.
  gun_left: [1.8, 0.85, 2.4]
  aim_left: [1.77, 0.85, 3.4]
  gun_right: [-1.8, 0.85, 2.4]
  aim_right: [-1.77, 0.85, 3.4]
  # Moving parts, at their pivots
  propeller: [0, 1.5, 3.2]
  gear: [0, 0.8, 1.15]
  main_wheels: {at: [0, 0.3, 1.2], parent: gear, wheel: {radius: 0.3}}
  tail_wheel: {at: [0, 0.16, -4.35], wheel: {radius: 0.16, steer: 45}}

# The solid part: the fuselage, as wide as the wheels.
body: {from: [-0.95, 0, -5.2], to: [0.95, 2, 3.1]}

boxes:
  # Fuselage, cowling and exhausts
  - {block: green_terracotta, from: [-0.5, 0.72, -1.6], to: [0.5, 1.9, 1.5]}
  - {block: packed_mud, from: [-0.42, 1.23, 1.43], to: [0.42, 1.85, 3.03], rotation: [3.6, 0, 0]}
  - {block: light_gray_concrete, from: [-0.4, 0.94, 1.36], to: [0.4, 1.39, 3.02], rotation: [-15.4, 0, 0]}
  - {block: brown_terracotta, from: [-0.5, 1.56, 1.75], to: [0.5, 1.68, 2.75]}
  - {block: packed_mud, from: [-0.33, 1.34, -4.07], to: [0.33, 1.96, -0.93], rotation: [-8.8, 0, 0]}
  - {block: green_terracotta, from: [-0.26, 0.91, -4.78], to: [0.26, 1.47, -1.16], rotation: [5.9, 0, 0]}

  # Canopy
  - {block: light_blue_stained_glass, from: [-0.31, 1.88, -1.02], to: [0.31, 2.46, 0.15]}

  # Spinner and propeller
  - {block: red_concrete, from: [-0.21, 1.29, 3], to: [0.21, 1.71, 3.55], rotation: [0, 0, 45], bone: propeller}
  - {block: black_concrete, from: [-1.4, 1.4, 3.175], to: [1.4, 1.6, 3.225], rotation: [0, 0, 30], bone: propeller}
  - {block: black_concrete, from: [-0.1, 0.1, 3.18], to: [0.1, 2.9, 3.22], rotation: [0, 0, 30], bone: propeller}

  # Wings. The turned panels trace the ellipse, and differ in thickness so that their faces do not flicker.
  - {block: green_terracotta, from: [-2.1, 0.74, -0.85], to: [2.1, 0.96, 1.7]}
  - {block: packed_mud, from: [2.02, 0.76, 0.46], to: [4.24, 0.94, 1.56], rotation: [0, 7.3, 0], mirror: true}
  - {block: green_terracotta, from: [4.14, 0.78, 0.66], to: [5.54, 0.92, 1.16], rotation: [0, 23.6, 0], mirror: true}
  - {block: green_terracotta, from: [1.95, 0.77, -0.66], to: [3.99, 0.93, 0.64], rotation: [0, -11.3, 0], mirror: true}
  - {block: packed_mud, from: [3.85, 0.79, -0.05], to: [5.57, 0.91, 0.45], rotation: [0, -30.4, 0], mirror: true}
  - {block: green_terracotta, from: [-5.615, 0.8, 0.42], to: [5.615, 0.9, 0.86]}

  # Guns
  - {block: black_concrete, from: [1.75, 0.8, 1.7], to: [1.85, 0.9, 2.4], mirror: true}

  # Roundels. Those on the fuselage pass through it, and show on both sides.
  - {block: blue_concrete, from: [3.65, 0.745, 0.02], to: [4.75, 0.955, 1.12], mirror: true}
  - {block: red_concrete, from: [3.98, 0.73, 0.35], to: [4.42, 0.97, 0.79], mirror: true}
  - {block: blue_concrete, from: [-0.345, 1, -2.43], to: [0.345, 1.84, -1.59]}
  - {block: target, from: [-0.36, 1.15, -2.28], to: [0.36, 1.69, -1.74]}

  # Tailplane and fin
  - {block: packed_mud, from: [-1.6, 1.52, -4.78], to: [1.6, 1.6, -4.18]}
  - {block: green_terracotta, from: [-1.15, 1.51, -4.95], to: [1.15, 1.61, -3.98]}
  - {block: green_terracotta, from: [-0.06, 1.12, -5.3], to: [0.06, 2.6, -4.7]}
  - {block: green_terracotta, from: [-0.05, 1.17, -4.81], to: [0.05, 2.56, -4.21], rotation: [-37.7, 0, 0]}

  # Undercarriage
  - {block: light_gray_concrete, from: [0.68, 0.25, 1.08], to: [0.76, 0.8, 1.3], mirror: true, bone: gear}
  - {block: black_concrete, from: [0.76, 0.02, 0.92], to: [0.95, 0.58, 1.48], mirror: true, bone: main_wheels}
  - {block: light_gray_concrete, from: [-0.04, 0.2, -4.26], to: [0.04, 1.25, -4.12], rotation: [16, 0, 0]}
  - {block: black_concrete, from: [-0.08, 0, -4.51], to: [0.08, 0.32, -4.19], bone: tail_wheel}

# Times are in ticks, and turns in degrees about x, y and z.
animations:
  propeller:
    loop: true
    bones:
      propeller:
        rotation: {0: [0, 0, 0], 6: [0, 0, 360]}
