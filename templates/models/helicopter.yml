# A Bell UH-1 Iroquois, with its cabin doors off.
# Places are [x, y, z] in blocks: x to the left, y up from the ground, z forward.

bones:
  body: [0, 0, 0]
  nose: [0, 0, 1]
  # Seats, at the rider's hips
  pilot: [-0.55, 0.95, 1.95]
  copilot: [0.55, 0.95, 1.95]
  bench_left: [0.62, 0.95, -0.3]
  bench_right: [-0.62, 0.95, -0.3]
  # Where it burns
  cabin: [0, 2, -2.2]
  engine: [0, 3, -1.2]
  # Moving parts, at their pivots
  rotor: [0, 3.85, 0]
  tail_rotor: [0.2, 3.35, -8.5]

# The solid part: the cabin, down to the skids.
body: {from: [-1.3, 0, -2.4], to: [1.3, 2.4, 3.8]}

boxes:
  # Cabin: floor, roof, rear, door posts and bench
  - {block: green_terracotta, from: [-1.2, 0.42, -0.7], to: [1.2, 0.72, 2.9]}
  - {block: green_terracotta, from: [-1.16, 2.24, -0.7], to: [1.16, 2.4, 2.45]}
  - {block: green_terracotta, from: [-1.18, 0.44, -1.7], to: [1.18, 2.38, -0.65]}
  - {block: green_terracotta, from: [1.08, 0.7, 1.2], to: [1.19, 2.3, 1.48], mirror: true}
  - {block: red_wool, from: [-1.1, 0.72, -0.65], to: [1.1, 0.95, -0.02]}

  # Cockpit and nose
  - {block: green_terracotta, from: [-1.17, 0.7, 1.45], to: [1.17, 1.3, 3.1]}
  - {block: light_blue_stained_glass, from: [-1.14, 1.3, 1.46], to: [1.14, 2.25, 2.45]}
  - {block: light_blue_stained_glass, from: [-1.12, 1.05, 2.27], to: [1.12, 2.22, 2.82], rotation: [-33.8, 0, 0]}
  - {block: green_terracotta, from: [-0.025, 1.19, 2.73], to: [0.025, 2.45, 2.78], rotation: [-32.7, 0, 0]}
  - {block: green_terracotta, from: [-0.85, 0.79, 2.97], to: [0.85, 1.21, 3.81], rotation: [16.7, 0, 0]}
  - {block: light_blue_stained_glass, from: [-0.83, 0.57, 2.83], to: [0.83, 0.87, 3.69], rotation: [-18.9, 0, 0]}

  # Engine and exhaust
  - {block: green_terracotta, from: [-0.55, 2.38, -2.3], to: [0.55, 2.95, 0.7]}
  - {block: gray_concrete, from: [-0.24, 2.5, -2.95], to: [0.24, 2.92, -2.2], rotation: [14, 0, 0]}

  # Tail boom, elevator and fin
  - {block: green_terracotta, from: [-0.75, 0.7, -2.8], to: [0.75, 2, -1.33], rotation: [23.6, 0, 0]}
  - {block: green_terracotta, from: [-0.3, 1.65, -7.59], to: [0.3, 2.1, -1.68], rotation: [-2.9, 0, 0]}
  - {block: green_terracotta, from: [-0.27, 1.23, -7.54], to: [0.27, 1.73, -2.67], rotation: [5.1, 0, 0]}
  - {block: green_terracotta, from: [-0.25, 1.45, -6], to: [0.25, 1.9, -2.7]}
  - {block: green_terracotta, from: [-1.4, 1.72, -5.7], to: [1.4, 1.79, -5.1]}
  - {block: green_terracotta, from: [-0.08, 1.46, -8.24], to: [0.08, 3.68, -7.64], rotation: [-35.8, 0, 0]}
  - {block: yellow_concrete, from: [-0.315, 1.32, -6.6], to: [0.315, 2.03, -6.25]}

  # Rotor. The ends of the longer box are the blades' tips.
  - {block: gray_concrete, from: [-0.09, 2.9, -0.09], to: [0.09, 4.1, 0.09], bone: rotor}
  - {block: black_concrete, from: [-0.265, 3.81, -6.7], to: [0.265, 3.89, 6.7], rotation: [0, -35, 0], bone: rotor}
  - {block: yellow_concrete, from: [-0.255, 3.825, -7.315], to: [0.255, 3.875, 7.315], rotation: [0, -35, 0], bone: rotor}
  - {block: gray_concrete, from: [-1.35, 4.045, -0.045], to: [1.35, 4.115, 0.045], rotation: [0, -35, 0], bone: rotor}

  # Tail rotor
  - {block: black_concrete, from: [0.08, 3.24, -8.61], to: [0.32, 3.46, -8.39], bone: tail_rotor}
  - {block: red_concrete, from: [0.245, 2.1, -8.61], to: [0.295, 4.6, -8.39], rotation: [35, 0, 0], bone: tail_rotor}

  # Skids
  - {block: gray_concrete, from: [1.2, 0, -1.4], to: [1.32, 0.1, 2.3], mirror: true}
  - {block: gray_concrete, from: [1.205, 0.12, 2.23], to: [1.315, 0.22, 2.76], rotation: [-28, 0, 0], mirror: true}
  - {block: gray_concrete, from: [1.14, 0.04, 1.55], to: [1.24, 0.56, 1.67], rotation: [0, 0, 16], mirror: true}
  - {block: gray_concrete, from: [1.14, 0.04, -0.95], to: [1.24, 0.56, -0.83], rotation: [0, 0, 16], mirror: true}

# Times are in ticks, and turns in degrees about x, y and z.
animations:
  rotors:
    loop: true
    bones:
      rotor:
        rotation: {0: [0, 0, 0], 8: [0, 360, 0]}
      tail_rotor:
        rotation: {0: [0, 0, 0], 8: [720, 0, 0]}
