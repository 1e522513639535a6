# Check this file with `vf check` or /vf check. Apply it on a server with /vf reload.
$id:
  name: "$name"
  model: plain                      # the default skin
  skins:
    plain:
      model: $id
      name: "Plain"

  # Change these first, to the figures in a reference book. How it moves follows from them.
  physics:
    RealMassKg: 30000
    RealEnginePowerKw: 350          # or RealEnginePowerHp, or RealEnginePowerPS
    RealMaxSpeedKmh: 45
    DriveType: TRACKED              # for grip and hill climbing
    Tank: true                      # steers with its tracks, and turns on the spot
    RealTurnRateDegPerSec: 30
    RealMaxReverseSpeedKmh: 8
    MaxNegativeThrottle: 0.4        # 0 forbids reversing
    ArmorFrontMm: 60 45             # millimetres, then degrees of slope
    ArmorSideMm: 40
    ArmorRearMm: 30

  states:                           # with no keybinds, it has the keys of its class
    floating:
      break: true                   # it stalls in water two blocks deep
    ground:
      terrain-follow: true
      step-height: 1                # the tallest step that it climbs, in blocks
      ground-probes: [front_left, front_right, back_left, back_right]   # it tilts with the ground under these

  components:
    hull:
      health: 1000                  # at 0 it is wrecked
      damage-chance: 1              # the share of hits that reach this component
    engine:
      health: 100
      damage-chance: 0.5
      # It runs on nothing until you name a fuel from fuel.yml:
      # fuel: petrol
      # fuel-capacity: 1200
      # start-fuel: 1200
      sounds:                       # played each second; `pitched` rises with the throttle
        running: {sound: minecraft:entity.minecart.riding, volume: 0.4, pitched: true}

  seats:                            # kind(bone); the model places each bone, and only the captain steers
    - captain(commander)

  weapons:
    main_gun:
      name: "Main Gun"
      seat: commander
      body-bone: turret             # turns
      head-bone: barrel             # elevates
      bones: [muzzle.aim]           # the shot leaves the first bone, toward the second
      aim-mode: cursor              # it follows the commander's crosshair
      aim-vector: muzzle.aim
      rotation-limits: {min-pitch: -20, max-pitch: 8}   # negative is up
      reload-time: 4                # seconds
      accepted-ammunition: [${id}_shell]
      keybinds:
        LEFT_CLICK: WEAPON_SHOOT
        RIGHT_CLICK: WEAPON_RELOAD  # from the inventory
