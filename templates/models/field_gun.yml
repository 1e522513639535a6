# A ZiS-3 76 mm field gun.
# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

bones:
  body: [0, 0, 0]
  nose: [0, 0, 1]
  # Seats, at the rider's hips
  layer: [0.45, 0.68, -0.95]
  # Moving parts, at their pivots
  wheels: {at: [0, 0.44, 0], wheel: {radius: 0.44}}
  turret: [0, 0.6, 0]
  barrel: {at: [0, 0.95, 0], parent: turret}
  recoil: {at: [0, 0.95, 0], parent: barrel}
  # The gun fires from its muzzle toward its aim.
  muzzle: {at: [0, 0.95, 3.15], parent: barrel}
  aim: {at: [0, 0.95, 4.15], parent: barrel}
  # Where the wheels and spades meet the ground
  wheel_left: [0.75, 0, 0]
  wheel_right: [-0.75, 0, 0]
  spade_left: [0.75, 0, -2.6]
  spade_right: [-0.75, 0, -2.6]

# The solid part: the carriage and trails.
body: {from: [-0.9, 0, -2.7], to: [0.9, 1.2, 0.5]}

boxes:
  # Each tyre is an octagon of four boxes. The ends of the axle are the hubs.
  - {block: black_concrete, from: [0.64, 0, -0.182], to: [0.86, 0.88, 0.182], mirror: true, bone: wheels}
  - {block: black_concrete, from: [0.642, 0, -0.182], to: [0.858, 0.88, 0.182], rotation: [45, 0, 0], mirror: true, bone: wheels}
  - {block: black_concrete, from: [0.644, 0, -0.182], to: [0.856, 0.88, 0.182], rotation: [90, 0, 0], mirror: true, bone: wheels}
  - {block: black_concrete, from: [0.646, 0, -0.182], to: [0.854, 0.88, 0.182], rotation: [135, 0, 0], mirror: true, bone: wheels}
  - {block: green_terracotta, from: [-0.88, 0.26, -0.18], to: [0.88, 0.62, 0.18], bone: wheels}

  # Trails and spades
  - {block: green_terracotta, from: [0.43, 0.31, -2.75], to: [0.57, 0.45, -0.05], rotation: [-6, -12, 0], mirror: true}
  - {block: gray_concrete, from: [0.57, 0, -2.745], to: [0.99, 0.38, -2.695], rotation: [-20, -12, 0], mirror: true}

  # The layer's seat
  - {block: brown_wool, from: [0.25, 0.48, -1.15], to: [0.65, 0.68, -0.8]}

  # Shield, with its apron and sighting slit
  - {block: green_terracotta, from: [0.1, 0.62, 0.3], to: [0.63, 1.28, 0.34], rotation: [-12, 0, 0], mirror: true, bone: turret}
  - {block: green_terracotta, from: [-0.8, 1.23, 0.16], to: [0.8, 1.5, 0.2], rotation: [-32, 0, 0], bone: turret}
  - {block: green_terracotta, from: [0.61, 0.9, 0.19], to: [0.9, 1.26, 0.23], rotation: [-12, 28, 0], mirror: true, bone: turret}
  - {block: green_terracotta, from: [-0.6, 0.22, 0.36], to: [0.6, 0.64, 0.4]}
  - {block: black_concrete, from: [0.28, 1.08, 0.245], to: [0.5, 1.16, 0.315], rotation: [-12, 0, 0], bone: turret}

  # Mount and handwheel
  - {block: green_terracotta, from: [-0.2, 0.55, -0.35], to: [0.2, 0.88, 0.25], bone: turret}
  - {block: black_concrete, from: [0.21, 0.7, -0.45], to: [0.25, 0.96, -0.19], rotation: [45, 0, 0], bone: turret}

  # Breech, cradle, recuperator, barrel and muzzle brake
  - {block: gray_concrete, from: [-0.14, 0.82, -0.85], to: [0.14, 1.1, -0.4], bone: recoil}
  - {block: green_terracotta, from: [-0.11, 0.72, -0.6], to: [0.11, 0.87, 1.15], bone: barrel}
  - {block: green_terracotta, from: [-0.06, 1.06, -0.3], to: [0.06, 1.18, 1], bone: barrel}
  - {block: green_terracotta, from: [-0.085, 0.865, -0.4], to: [0.085, 1.035, 1.4], bone: recoil}
  - {block: green_terracotta, from: [-0.06, 0.89, 1.4], to: [0.06, 1.01, 2.85], bone: recoil}
  - {block: gray_concrete, from: [-0.1, 0.865, 2.8], to: [0.1, 1.035, 3.12], bone: recoil}
  - {block: black_concrete, from: [-0.11, 0.91, 2.87], to: [0.11, 0.99, 3.05], bone: recoil}

# Times are in ticks, and turns in degrees about x, y and z.
animations:
  recoil:
    bones:
      recoil:
        position: {0: [0, 0, 0], 1: [0, 0, -0.6], 16: [0, 0, 0]}
