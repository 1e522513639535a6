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
    RealMassKg: 1200
    RealEnginePowerKw: 60           # or RealEnginePowerHp, or RealEnginePowerPS
    RealMaxSpeedKmh: 120
    DriveType: RWD                  # or FWD, or AWD: for grip and hill climbing
    RealMaxReverseSpeedKmh: 20
    MaxNegativeThrottle: 0.4        # 0 forbids reversing
    RealTurnRateDegPerSec: 240      # at top speed; more makes a tighter circle at every speed

  states:                           # with no keybinds, it has the keys of its class
    floating:
      break: true                   # it stalls in water two blocks deep
    ground:
      terrain-follow: true
      step-height: 1                # the tallest step that it climbs, in blocks
      ground-probes: [front_left, front_right, back_left, back_right]   # it tilts with the ground under these

  components:
    hull:
      health: 150                   # at 0 it is wrecked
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
    - captain(driver)
    - passenger(passenger)
