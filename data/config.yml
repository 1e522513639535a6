# Apply changes with /vf reload. A key that you leave out keeps its default.

# The Python that runs the plugin's core, version 3.11 or newer: a command or a full path.
# Without this key, the system's Python is used, or else one is downloaded. A change needs a server restart.
# python: /usr/bin/python3.12

# Where that download comes from, in place of python-build-standalone's releases on GitHub. `none` forbids it.
# python-mirror: https://mirror.example.org/python-build-standalone

# Vehicles are kept in data/vehicles.db, unless this names a PostgreSQL or MariaDB database, which several
# servers can share. `vf copy` takes the vehicles there. A change needs a server restart.
# storage:
#   url: postgresql://user:password@localhost/vehicles
#   server-id: survival

# The console's language: a file in lang/. Each player reads their own, where lang/ has it, or else English.
language: en

# A vehicle is loaded while a player is within this many blocks.
despawn-distance: 64

# When both are true, a new vehicle is locked to its owner.
allow-whitelist: false
whitelisted-by-default: false

# How many vehicles a player may own. 0 is any number.
max-vehicles-per-player: 0

# What a player right-clicks a vehicle with: v.<material>, m.<type>.<id> or ia.<namespace>:<id>.
repair-item: v.iron_shovel
skin-item: v.bucket
destroy-item: v.stone_axe
ticket-item: v.paper

# All but the speed limits apply only to vehicles that have a physics section of their own.
physics:
  # The share of its real top speed that a ground vehicle reaches, from 0.1 to 1.
  realisticGroundVehicleSpeedScale: 1.0
  # No ground vehicle goes faster than this.
  maxVehicleSpeedKmh: 10000
  # Sand, snow, mud and ice cost grip and speed.
  enableSurfaceTraction: true
  # Ignore real-world figures, and move by MaxThrottle and the other legacy keys.
  forceLegacyVehiclePhysics: false

  # The share of its real top speed that an aircraft reaches, from 0.1 to 1.
  # Lower it if fast aircraft outrun the loading of terrain.
  realisticPlaneSpeedScale: 1.0
  # No aircraft goes faster than this.
  maxPlaneSpeedKmh: 10000
  # The share of its real stalling speed at which a plane flies, from 0.05 to 1. At 1, it needs a real runway.
  realisticAircraftReferenceSpeedScale: 0.25
  # From 1 to 5. At 1, half throttle is half of a plane's power; at 3, it is half of its top speed.
  realisticAircraftThrottleResponse: 3.0
  # An aircraft slowly levels its wings while its pilot does not roll it.
  enableAircraftRollSelfLeveling: true
  # As forceLegacyVehiclePhysics, for aircraft.
  forceLegacyPlanePhysics: false

  # With UseRealisticVehicleHealth, a vehicle's health is this times its mass in kg to the power 2/3.
  realisticVehicleHealthScale: 5.0
