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
    Boat: true                      # floats, and is placed on water
    DriveType: MARINE
    RealDisplacementT: 8            # or RealDisplacementLongTons, or RealMassKg
    RealEnginePowerKw: 300          # or RealEnginePowerHp
    RealMaxSpeedKn: 22              # or RealMaxSpeedKmh
    RealDraftM: 0.7                 # how deep the bottom of the model lies
    RealTurnRateDegPerSec: 35       # at top speed
    RealMaxReverseSpeedKn: 5
    MaxNegativeThrottle: 0.4        # 0 forbids going astern

  components:
    hull:
      health: 500                   # at 0 it is wrecked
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
    - captain(helm)
    - passenger(stern)
