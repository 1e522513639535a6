# Apply changes with /vf reload. A key that you leave out keeps its default.

# The Python that runs the plugin's core, version 3.11 or newer: a command or a full path.
# Without this key, the system's Python is used. A change needs a server restart.
# python: /usr/bin/python3.12

# A vehicle is loaded while a player is within this many blocks.
despawn-distance: 64

# When both are true, a new vehicle is locked to its owner.
allow-whitelist: false
whitelisted-by-default: false

# All but the speed limit apply only to vehicles that have a physics section of their own.
physics:
  # The share of its real top speed that a ground vehicle reaches, from 0.1 to 1.
  realisticGroundVehicleSpeedScale: 1.0
  # No ground vehicle goes faster than this.
  maxVehicleSpeedKmh: 10000
  # Sand, snow, mud and ice cost grip and speed.
  enableSurfaceTraction: true
  # Ignore real-world figures, and move by MaxThrottle and the other legacy keys.
  forceLegacyVehiclePhysics: false
  # With UseRealisticVehicleHealth, a vehicle's health is this times its mass in kg to the power 2/3.
  realisticVehicleHealthScale: 5.0
