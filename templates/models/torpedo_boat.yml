# An Elco 80-foot PT boat. It floats with the red part of its hull under water.
# Places are [x, y, z] in blocks: x to the left, y up from the keel, z forward.

bones:
  body: [0, 0, 0]
  nose: [0, 0, 1]
  # Seats, at the rider's hips
  helm: [0.5, 3.65, 1.5]
  bridge: [-0.5, 3.65, 1.5]
  tub_front: [-1.85, 3.3, 2.9]
  tub_back: [1.35, 3.3, -3.6]
  stern: [0, 2.6, -7.6]
  # Moving parts, at their pivots
  turret: [0, 2.5, 8]
  barrel: {at: [0, 3.6, 8], parent: turret}
  screw_left: [1.2, 0.5, -11.1]
  screw_right: [-1.2, 0.5, -11.1]
  # This seat turns with the gun.
  bow_gunner: {at: [0, 3, 7], parent: turret}
  # Each weapon fires from its muzzle toward its aim, and the lamp shines toward its beam.
  muzzle: {at: [0, 3.6, 9.8], parent: barrel}
  aim: {at: [0, 3.6, 10.8], parent: barrel}
  tube_left: [2.65, 2.85, 2.2]
  aim_left: [2.65, 2.85, 3.2]
  tube_right: [-2.65, 2.85, 2.2]
  aim_right: [-2.65, 2.85, 3.2]
  lamp: [0, 3, 11.5]
  beam: [0, 3, 12.5]
  # Where it burns
  foredeck: [0, 2.6, 6]
  cabin: [0, 3.3, -2]
  engine_room: [0, 2.6, -6]

# The solid part: the hull, from the keel to the deck.
body: {from: [-3.1, 0, -12], to: [3.1, 2.5, 12]}

boxes:
  # Bottom
  - {block: red_terracotta, from: [-2.7, 0, -11], to: [2.7, 1.15, 3]}
  - {block: red_terracotta, from: [0.55, 0.01, 2.66], to: [1.6, 1.14, 10.02], rotation: [0, -17.8, 0], mirror: true}
  - {block: red_terracotta, from: [-1.25, 0.02, 2.9], to: [1.25, 1.13, 7.4]}

  # Topsides, drawn in to the bow
  - {block: light_gray_concrete, from: [-3.1, 1.12, -12], to: [3.1, 2.46, 3]}
  - {block: light_gray_concrete, from: [0.32, 1.11, 2.76], to: [2.72, 2.45, 7.43], rotation: [0, -9.9, 0], mirror: true}
  - {block: light_gray_concrete, from: [0.26, 1.1, 7.14], to: [1.41, 2.44, 11.57], rotation: [0, -25.4, 0], mirror: true}
  - {block: light_gray_concrete, from: [-1.2, 1.09, 6.9], to: [1.2, 2.43, 9.6]}
  - {block: light_gray_concrete, from: [-0.29, 1.07, 11.29], to: [0.29, 2.49, 11.87], rotation: [0, 45, 0]}

  # Deck
  - {block: cyan_terracotta, from: [-2.85, 2.4, -11.75], to: [2.85, 2.5, 3]}
  - {block: cyan_terracotta, from: [0.55, 2.4, 2.65], to: [1.7, 2.49, 10.51], rotation: [0, -17.4, 0], mirror: true}
  - {block: cyan_terracotta, from: [-1.7, 2.4, 2.9], to: [1.7, 2.48, 6.6]}
  - {block: cyan_terracotta, from: [-0.7, 2.4, 6.5], to: [0.7, 2.475, 9.8]}

  # Chart house with its windows, open bridge, and day cabin
  - {block: light_gray_concrete, from: [-1.25, 2.5, 2.4], to: [1.25, 3.7, 5]}
  - {block: black_concrete, from: [-1.27, 3.15, 3.5], to: [1.27, 3.5, 5.02]}
  - {block: light_gray_concrete, from: [-1.15, 2.5, 0.7], to: [1.15, 3.95, 2.6]}
  - {block: light_blue_stained_glass, from: [-1.13, 3.95, 2.45], to: [1.13, 4.35, 2.5], rotation: [-15, 0, 0]}
  - {block: light_gray_concrete, from: [-1.05, 2.5, -4.4], to: [1.05, 3.25, 0.72]}

  # Mast, yard and radar dome
  - {block: gray_concrete, from: [-0.08, 3.2, -0.38], to: [0.08, 6.6, -0.22]}
  - {block: gray_concrete, from: [-1, 5.5, -0.34], to: [1, 5.58, -0.26]}
  - {block: white_concrete, from: [-0.35, 6.5, -0.65], to: [0.35, 7.1, 0.05]}

  # Gun tubs
  - {block: gray_concrete, from: [-2.4, 2.5, 2.45], to: [-1.26, 3.8, 3.75]}
  - {block: gray_concrete, from: [0.8, 2.5, -4.05], to: [1.9, 3.8, -2.75]}

  # Torpedo tubes, with warheads showing in the front pair
  - {block: green_terracotta, from: [2.09, 2.54, -3.7], to: [2.71, 3.16, 1.7], rotation: [0, 4, 0], mirror: true}
  - {block: green_terracotta, from: [2.09, 2.54, -10.3], to: [2.71, 3.16, -4.9], rotation: [0, 4, 0], mirror: true}
  - {block: red_concrete, from: [2.39, 2.64, 1.6], to: [2.81, 3.06, 2.1], rotation: [0, 4, 0], mirror: true}

  # Bow gun, with its seat and shield
  - {block: gray_concrete, from: [-0.18, 2.48, 7.82], to: [0.18, 3.55, 8.18], bone: turret}
  - {block: gray_concrete, from: [-0.25, 2.88, 6.75], to: [0.25, 3, 7.85], bone: turret}
  - {block: light_gray_concrete, from: [-0.55, 2.8, 8.25], to: [0.55, 3.5, 8.31], rotation: [-12, 0, 0], bone: turret}
  - {block: black_concrete, from: [-0.07, 3.53, 7.6], to: [0.07, 3.67, 9.8], bone: barrel}

  # Screws
  - {block: gold_block, from: [0.775, 0.38, -11.2], to: [1.625, 0.62, -11], rotation: [0, 0, 40], bone: screw_left}
  - {block: gold_block, from: [-1.625, 0.38, -11.2], to: [-0.775, 0.62, -11], rotation: [0, 0, -40], bone: screw_right}
