# An M4 Sherman.
# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

bones:
  body: [0, 0, 0]
  nose: [0, 0, 1]
  # Moving parts, at their pivots
  turret: [0, 1.9, -0.1]
  barrel: {at: [0, 2.25, 0.85], parent: turret}
  recoil: {at: [0, 2.25, 0.85], parent: barrel}
  sprockets: {at: [0, 0.82, 2.55], wheel: {radius: 0.36}}
  road_wheels_1: {at: [0, 0.34, 1.85], wheel: {radius: 0.34}}
  road_wheels_2: {at: [0, 0.34, 1.25], wheel: {radius: 0.34}}
  road_wheels_3: {at: [0, 0.34, 0.35], wheel: {radius: 0.34}}
  road_wheels_4: {at: [0, 0.34, -0.25], wheel: {radius: 0.34}}
  road_wheels_5: {at: [0, 0.34, -1.15], wheel: {radius: 0.34}}
  road_wheels_6: {at: [0, 0.34, -1.75], wheel: {radius: 0.34}}
  idlers: {at: [0, 0.76, -2.5], wheel: {radius: 0.36}}
  # Seats, at the rider's hips. Each has its head out of a hatch.
  commander: {at: [-0.38, 2.15, -0.35], parent: turret}
  hatch_left: [0.62, 1.28, 1.3]
  hatch_right: [-0.62, 1.28, 1.3]
  # Each gun fires from its muzzle toward its aim, and the lamps shine toward their beam.
  muzzle: {at: [0, 2.25, 3.4], parent: barrel}
  aim: {at: [0, 2.25, 4.4], parent: barrel}
  coaxial: {at: [0.28, 2.25, 1.5], parent: barrel}
  coaxial_aim: {at: [0.28, 2.25, 2.5], parent: barrel}
  lamps: [0, 1.5, 3]
  beam: [0, 1.5, 4]
  # Where it burns
  engine_deck: [0, 1.8, -2]
  # Where the tracks meet the ground
  track_front_left: [1.1, 0, 2]
  track_front_right: [-1.1, 0, 2]
  track_back_left: [1.1, 0, -2]
  track_back_right: [-1.1, 0, -2]

# The solid part: the hull and tracks.
body: {from: [-1.31, 0, -3], to: [1.31, 1.9, 3]}

boxes:
  # Hull, glacis, engine deck and hatches
  - {block: green_terracotta, from: [-0.88, 0.42, -2.8], to: [0.88, 1.25, 2.9]}
  - {block: green_terracotta, from: [-1.3, 1.13, -1.3], to: [1.3, 1.9, 1.75]}
  - {block: green_terracotta, from: [-1.29, 0.95, 1.48], to: [1.29, 1.61, 2.77], rotation: [31.7, 0, 0]}
  - {block: green_terracotta, from: [-1.28, 1, -2.95], to: [1.28, 1.75, -1.21], rotation: [-9.6, 0, 0]}
  - {block: gray_concrete, from: [-0.6, 1.69, -2.5], to: [0.6, 1.79, -1.54], rotation: [-9.6, 0, 0]}
  - {block: gray_concrete, from: [0.3, 1.89, 1], to: [0.94, 1.95, 1.62], mirror: true}

  # Headlamps, and a marking that passes through the hull to show on both sides
  - {block: ochre_froglight, from: [0.85, 1.42, 2.4], to: [1.03, 1.6, 2.58], mirror: true}
  - {block: white_concrete, from: [-1.315, 1.38, 0.13], to: [1.315, 1.72, 0.47], rotation: [45, 0, 0]}

  # Tracks
  - {block: black_concrete, from: [0.89, 0, -2.1], to: [1.31, 1.15, 2.15], mirror: true}
  - {block: black_concrete, from: [0.895, 0.24, 1.84], to: [1.305, 0.96, 2.89], rotation: [-36.1, 0, 0], mirror: true}
  - {block: black_concrete, from: [0.895, 0.23, -2.84], to: [1.305, 0.95, -1.81], rotation: [34.3, 0, 0], mirror: true}

  # Wheels: each box is an axle, whose ends show on both sides
  - {block: gray_concrete, from: [-1.34, 0.59, 2.27], to: [1.34, 1.05, 2.73], rotation: [45, 0, 0], bone: sprockets}
  - {block: green_terracotta, from: [-1.34, 0.12, 1.63], to: [1.34, 0.56, 2.07], bone: road_wheels_1}
  - {block: green_terracotta, from: [-1.34, 0.12, 1.03], to: [1.34, 0.56, 1.47], bone: road_wheels_2}
  - {block: green_terracotta, from: [-1.34, 0.12, 0.13], to: [1.34, 0.56, 0.57], bone: road_wheels_3}
  - {block: green_terracotta, from: [-1.34, 0.12, -0.47], to: [1.34, 0.56, -0.03], bone: road_wheels_4}
  - {block: green_terracotta, from: [-1.34, 0.12, -1.37], to: [1.34, 0.56, -0.93], bone: road_wheels_5}
  - {block: green_terracotta, from: [-1.34, 0.12, -1.97], to: [1.34, 0.56, -1.53], bone: road_wheels_6}
  - {block: gray_concrete, from: [-1.34, 0.55, -2.66], to: [1.34, 0.97, -2.24], rotation: [45, 0, 0], bone: idlers}

  # Turret, with its cupola, open hatch and aerial
  - {block: green_terracotta, from: [-0.92, 1.9, -0.65], to: [0.92, 2.58, 0.45], bone: turret}
  - {block: green_terracotta, from: [-0.58, 1.91, -1], to: [0.58, 2.62, 0.8], bone: turret}
  - {block: green_terracotta, from: [-0.37, 1.92, -0.07], to: [0.93, 2.6, 0.42], rotation: [0, -44.2, 0], mirror: true, bone: turret}
  - {block: green_terracotta, from: [-0.68, 2.1, -1.4], to: [0.68, 2.56, -0.64], bone: turret}
  - {block: gray_concrete, from: [-0.78, 2.58, -0.73], to: [0.02, 2.74, 0.03], bone: turret}
  - {block: green_terracotta, from: [-0.72, 2.7, -0.86], to: [-0.04, 3.3, -0.79], rotation: [-15, 0, 0], bone: turret}
  - {block: black_concrete, from: [0.5, 2.55, -1.25], to: [0.53, 3.9, -1.22], bone: turret}

  # Mantlet, coaxial gun and barrel
  - {block: green_terracotta, from: [-0.42, 2, 0.75], to: [0.42, 2.5, 1.02], bone: barrel}
  - {block: black_concrete, from: [0.245, 2.215, 1], to: [0.315, 2.285, 1.5], bone: barrel}
  - {block: green_terracotta, from: [-0.09, 2.16, 1], to: [0.09, 2.34, 3.3], bone: recoil}
  - {block: black_concrete, from: [-0.105, 2.145, 3.2], to: [0.105, 2.355, 3.4], bone: recoil}

# Times are in ticks, and turns in degrees about x, y and z.
animations:
  recoil:
    bones:
      recoil:
        position: {0: [0, 0, 0], 1: [0, 0, -0.45], 12: [0, 0, 0]}
