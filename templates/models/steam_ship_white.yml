# The paddle steamer's second skin: steam_ship.yml with other blocks. Skins must have the same bones.
# Places are [x, y, z] in blocks: x to the left, y up from the keel, z forward.

bones:
  body: [0, 0, 0]
  nose: [0, 0, 1]
  # Moving parts, at their pivots
  paddles: [0, 1.6, -0.6]
  turret: [0, 2, 4.7]
  barrel: {at: [0, 2.8, 4.7], parent: turret}
  recoil: {at: [0, 2.8, 4.7], parent: barrel}
  # Seats, at the rider's hips. The gunner's turns with the cannon.
  helm: [0, 3.9, 1.1]
  gunner: {at: [0, 2.45, 3.5], parent: turret}
  stoker: [1.1, 2.15, -2.7]
  purser: [0, 2.45, -4.1]
  bench_left: [0.7, 2.45, -6.2]
  bench_right: [-0.7, 2.45, -6.2]
  # Pairs that give a direction
  muzzle: {at: [0, 2.8, 6.2], parent: barrel}
  aim: {at: [0, 2.8, 7.2], parent: barrel}
  funnel: [0, 6.7, -1.2]
  sky: [0, 7.7, -1.4]
  lamp: [0, 2.7, 7.6]
  beam: [0, 2.7, 8.6]
  # Where it burns
  foredeck: [0, 2.1, 3]
  afterdeck: [0, 2.1, -5.3]
  boiler: [0, 3.6, -0.3]
  pump: [-1.3, 2.1, -2.7]

# The solid part: the hull, from the keel to the deck, which players can stand on.
body: {from: [-2.2, 0, -7], to: [2.2, 2, 7.4]}

boxes:
  # Bottom
  - {block: green_terracotta, from: [-2.1, 0, -6.6], to: [2.1, 1, 3.4]}
  - {block: green_terracotta, from: [0.68, 0.01, 3.05], to: [1.18, 0.99, 7.17], rotation: [0, -27.5, 0], mirror: true}
  - {block: green_terracotta, from: [-1.3, 0.02, 3.3], to: [1.3, 0.98, 4.8]}
  - {block: green_terracotta, from: [-0.6, 0.03, 4.7], to: [0.6, 0.97, 6.2]}
  - {block: green_terracotta, from: [-0.27, 0.005, 6.7], to: [0.27, 0.995, 7.4]}

  # Topsides, drawn in to the bow, and the stem
  - {block: white_concrete, from: [-2.2, 1, -7], to: [2.2, 1.96, 3.4]}
  - {block: white_concrete, from: [0.8, 0.99, 3.05], to: [1.2, 1.95, 7.51], rotation: [0, -27.4, 0], mirror: true}
  - {block: blue_concrete, from: [-0.28, 0.98, 7.05], to: [0.28, 2.5, 7.65]}
  - {block: ochre_froglight, from: [-0.15, 2.5, 7.2], to: [0.15, 2.86, 7.5]}

  # Deck
  - {block: spruce_planks, from: [-2.1, 1.9, -6.9], to: [2.1, 2, 3.4]}
  - {block: spruce_planks, from: [0.56, 1.9, 3.02], to: [1.26, 1.99, 6.8], rotation: [0, -27.6, 0], mirror: true}
  - {block: spruce_planks, from: [-1.5, 1.9, 3.3], to: [1.5, 1.98, 4.5]}
  - {block: spruce_planks, from: [-0.8, 1.9, 4.4], to: [0.8, 1.975, 5.8]}

  # Bulwarks
  - {block: blue_concrete, from: [2.1, 1.85, -7.04], to: [2.25, 2.3, 3.4], mirror: true}
  - {block: blue_concrete, from: [1.085, 1.86, 3.11], to: [1.235, 2.29, 7.57], rotation: [0, -27.4, 0], mirror: true}
  - {block: blue_concrete, from: [-2.1, 1.86, -7.05], to: [2.1, 2.29, -6.9]}

  # Paddle wheels. Each board passes through the axle, and shows at both ends.
  - {block: red_concrete, from: [2.3, 0.2, -0.68], to: [3.1, 3, -0.52], mirror: true, bone: paddles}
  - {block: red_concrete, from: [2.305, 0.2, -0.68], to: [3.095, 3, -0.52], rotation: [45, 0, 0], mirror: true, bone: paddles}
  - {block: red_concrete, from: [2.31, 0.2, -0.68], to: [3.09, 3, -0.52], rotation: [90, 0, 0], mirror: true, bone: paddles}
  - {block: red_concrete, from: [2.315, 0.2, -0.68], to: [3.085, 3, -0.52], rotation: [135, 0, 0], mirror: true, bone: paddles}
  - {block: gold_block, from: [-3.2, 1.35, -0.85], to: [3.2, 1.85, -0.35], bone: paddles}

  # Paddle guards
  - {block: birch_planks, from: [2.2, 3.05, -1.3], to: [3.2, 3.2, 0.1], mirror: true}
  - {block: birch_planks, from: [2.21, 2.515, -0.19], to: [3.19, 2.665, 1.29], rotation: [47.2, 0, 0], mirror: true}
  - {block: birch_planks, from: [2.21, 2.515, -2.49], to: [3.19, 2.665, -1.01], rotation: [-47.2, 0, 0], mirror: true}

  # Deckhouse. Its windows pass through it, and show on both sides.
  - {block: birch_planks, from: [-1.3, 2, -2], to: [1.3, 3.4, 2.4]}
  - {block: blue_concrete, from: [-1.5, 3.4, -2.2], to: [1.5, 3.55, 2.6]}
  - {block: light_blue_concrete, from: [-1.32, 2.65, 1.3], to: [1.32, 3.1, 2]}
  - {block: light_blue_concrete, from: [-0.9, 2.65, 2.3], to: [0.9, 3.1, 2.42]}

  # Open bridge, with the helmsman's stool and wheel
  - {block: birch_planks, from: [-1.1, 3.55, 2.25], to: [1.1, 4.15, 2.35]}
  - {block: birch_planks, from: [1.1, 3.55, 0.6], to: [1.2, 4.14, 2.35], mirror: true}
  - {block: dark_oak_planks, from: [-0.25, 3.55, 0.85], to: [0.25, 3.9, 1.35]}
  - {block: gold_block, from: [-0.25, 3.9, 2.07], to: [0.25, 4.4, 2.13], rotation: [0, 0, 45]}

  # Funnel
  - {block: yellow_concrete, from: [-0.5, 3.45, -1.38], to: [0.5, 6.25, -0.72], rotation: [-4, 0, 0]}
  - {block: yellow_concrete, from: [-0.33, 3.44, -1.55], to: [0.33, 6.24, -0.55], rotation: [-4, 0, 0]}
  - {block: black_concrete, from: [-0.53, 6.125, -1.69], to: [0.53, 6.675, -0.63], rotation: [-4, 0, 0]}

  # Cargo hatch, bench, and the ensign on its staff
  - {block: dark_oak_planks, from: [-0.8, 2, -4.8], to: [0.8, 2.45, -3.4]}
  - {block: dark_oak_planks, from: [-1.4, 2, -6.55], to: [1.4, 2.45, -5.95]}
  - {block: dark_oak_planks, from: [-0.04, 2.1, -7.19], to: [0.04, 4.7, -7.11], rotation: [-10, 0, 0]}
  - {block: red_wool, from: [-0.02, 3.85, -8.4], to: [0.02, 4.55, -7.3], rotation: [-10, 0, 0]}

  # Cannon, on a carriage with the gunner's seat
  - {block: dark_oak_planks, from: [-0.4, 2, 4.25], to: [0.4, 2.7, 5.1], bone: turret}
  - {block: dark_oak_planks, from: [-0.25, 2.3, 3.25], to: [0.25, 2.45, 4.25], bone: turret}
  - {block: gray_concrete, from: [-0.24, 2.56, 4.2], to: [0.24, 3.04, 5.3], bone: recoil}
  - {block: gray_concrete, from: [-0.16, 2.64, 5.2], to: [0.16, 2.96, 6.2], bone: recoil}

# Times are in ticks, and turns in degrees about x, y and z.
animations:
  paddle:
    loop: true
    bones:
      paddles:
        rotation: {0: [0, 0, 0], 40: [360, 0, 0]}
  paddle_back:
    loop: true
    bones:
      paddles:
        rotation: {0: [0, 0, 0], 60: [-360, 0, 0]}
  recoil:
    bones:
      recoil:
        position: {0: [0, 0, 0], 1: [0, 0, -0.4], 12: [0, 0, 0]}
