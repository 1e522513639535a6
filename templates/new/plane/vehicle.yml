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
    RealMassKg: 1000
    RealEnginePowerKw: 130          # for a jet, RealEngineThrustKn in its place
    RealMaxSpeedKmh: 210
    RealWingSpanM: 10
    RealWingAreaM2: 16
    RealClimbRateMs: 5
    RealTurnRateDegPerSec: 32       # for taxiing
    MaxNegativeThrottle: 0.2        # lets it back away from a wall
    LookUpSpeed: 1.5                # how briskly it answers the stick
    LookDownSpeed: 1.5
    RollLeftSpeed: 2
    RollRightSpeed: 2

  states:                           # with no keybinds, it has the keys of its class
    ground:
      animations: {engine_active: [propeller]}
    flying:
      animations: {engine_active: [propeller]}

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
    - captain(pilot)
