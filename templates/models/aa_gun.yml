# A twin anti-aircraft gun on a cross of outriggers.
# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

bones:
  body: [0, 0, 0]
  # Moving parts, at their pivots. Each barrel slides back in the cradle as it fires.
  turret: [0, 0.5, 0]
  cradle: {at: [0, 1.6, 0], parent: turret}
  barrel_left: {at: [0.6, 1.6, 0], parent: cradle}
  barrel_right: {at: [-0.6, 1.6, 0], parent: cradle}
  # The seat, at the rider's hips, between the barrels
  gunner: {at: [0, 1.15, -0.75], parent: turret}
  # Each barrel fires from its muzzle toward its aim.
  muzzle_left: {at: [0.6, 1.6, 2.9], parent: cradle}
  aim_left: {at: [0.6, 1.6, 3.9], parent: cradle}
  muzzle_right: {at: [-0.6, 1.6, 2.9], parent: cradle}
  aim_right: {at: [-0.6, 1.6, 3.9], parent: cradle}

# The solid part: the mount.
body: {from: [-1.1, 0, -1.1], to: [1.1, 1.8, 1.1]}

boxes:
  # Outriggers and their feet
  - {block: smooth_sandstone, from: [-0.15, 0.16, -2.1], to: [0.15, 0.38, 2.1], rotation: [0, 45, 0]}
  - {block: smooth_sandstone, from: [-0.15, 0.165, -2.1], to: [0.15, 0.375, 2.1], rotation: [0, -45, 0]}
  - {block: gray_concrete, from: [1.15, 0, 1.15], to: [1.65, 0.2, 1.65], rotation: [0, 45, 0], mirror: true}
  - {block: gray_concrete, from: [1.15, 0, -1.65], to: [1.65, 0.2, -1.15], rotation: [0, 45, 0], mirror: true}
  - {block: gray_concrete, from: [-0.45, 0.15, -0.45], to: [0.45, 0.51, 0.45]}

  # Turntable
  - {block: smooth_sandstone, from: [-1.1, 0.49, -0.46], to: [1.1, 0.63, 0.46], bone: turret}
  - {block: smooth_sandstone, from: [-1.1, 0.494, -0.46], to: [1.1, 0.626, 0.46], rotation: [0, 45, 0], bone: turret}
  - {block: smooth_sandstone, from: [-1.1, 0.498, -0.46], to: [1.1, 0.622, 0.46], rotation: [0, 90, 0], bone: turret}
  - {block: smooth_sandstone, from: [-1.1, 0.502, -0.46], to: [1.1, 0.618, 0.46], rotation: [0, 135, 0], bone: turret}

  # Trunnions, shields and seat
  - {block: smooth_sandstone, from: [0.76, 0.6, -0.3], to: [0.88, 1.78, 0.3], mirror: true, bone: turret}
  - {block: smooth_sandstone, from: [-0.75, 0.595, 0.82], to: [0.75, 1.445, 0.88], rotation: [-14, 0, 0], bone: turret}
  - {block: smooth_sandstone, from: [0.71, 0.6, 0.52], to: [1.33, 1.8, 0.58], rotation: [-14, 38, 0], mirror: true, bone: turret}
  - {block: gray_concrete, from: [-0.1, 0.6, -0.85], to: [0.1, 1.05, -0.65], bone: turret}
  - {block: brown_wool, from: [-0.28, 1.03, -1], to: [0.28, 1.15, -0.5], bone: turret}
  - {block: brown_wool, from: [-0.27, 1.145, -1.09], to: [0.27, 1.695, -1.01], rotation: [-10, 0, 0], bone: turret}

  # Axle, breeches, clips and sight
  - {block: gray_concrete, from: [-0.95, 1.53, -0.07], to: [0.95, 1.67, 0.07], bone: cradle}
  - {block: gray_concrete, from: [0.46, 1.43, -0.65], to: [0.74, 1.77, 0.75], mirror: true, bone: cradle}
  - {block: gold_block, from: [0.55, 1.76, -0.46], to: [0.65, 2.08, -0.04], mirror: true, bone: cradle}
  - {block: black_concrete, from: [-0.015, 1.62, 0.025], to: [0.015, 1.98, 0.055], bone: cradle}

  # Barrels and flash hiders
  - {block: black_concrete, from: [0.545, 1.545, 0.65], to: [0.655, 1.655, 2.65], bone: barrel_left}
  - {block: gray_concrete, from: [0.505, 1.505, 2.54], to: [0.695, 1.695, 2.9], bone: barrel_left}
  - {block: black_concrete, from: [-0.655, 1.545, 0.65], to: [-0.545, 1.655, 2.65], bone: barrel_right}
  - {block: gray_concrete, from: [-0.695, 1.505, 2.54], to: [-0.505, 1.695, 2.9], bone: barrel_right}

# Times are in ticks, and turns in degrees about x, y and z.
animations:
  recoil_left:
    bones:
      barrel_left:
        position: {0: [0, 0, 0], 1: [0, 0, -0.3], 6: [0, 0, 0]}
  recoil_right:
    bones:
      barrel_right:
        position: {0: [0, 0, 0], 1: [0, 0, -0.3], 6: [0, 0, 0]}
