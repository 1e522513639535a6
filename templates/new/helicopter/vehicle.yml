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
    Type: plane
    Mode: helicopter
    RealMassKg: 1400                # with too much for its power and rotor, it cannot lift off
    RealEnginePowerKw: 300
    RealMaxSpeedKmh: 200
    RealRotorDiameterM: 10
    RealClimbRateMs: 7
    TurnLeftSpeed: 2.5              # 1 is 22.5 degrees a second
    TurnRightSpeed: 2.5

  states:                           # with no keybinds, it has the keys of its class
    ground:
      animations: {engine_active: [rotor]}
    flying:
      animations: {engine_active: [rotor]}

  components:
    hull:
      health: 200                   # at 0 it is wrecked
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
    - captain(pilot)
    - passenger(copilot)
