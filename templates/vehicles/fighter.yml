# A propeller aircraft. Lift, drag and stalling speed follow from its mass, power, speed and wing.
fighter:
  name: "§2Spitfire"
  model: camouflage                 # the default skin
  skins:
    camouflage:
      name: "Dark Earth and Green"
      model: fighter                # models/fighter.yml

  # The figures of a Supermarine Spitfire. Source: "Realistic Vehicle Physics", Flan's Mod Ultimate wiki.
  physics:
    Type: plane
    RealMassKg: 2890
    RealEnginePowerKw: 993
    RealMaxSpeedKmh: 635
    RealWingSpanM: 11.23
    RealWingAreaM2: 22.48
    RealClimbRateMs: 17

    RealTurnRateDegPerSec: 32       # an estimate, for taxiing at 10 km/h: a radius of 5 blocks
    MaxNegativeThrottle: 0.2        # lets it back away from a wall
    LookUpSpeed: 1.5                # these trims are chosen for play: a loop takes about 8 seconds,
    LookDownSpeed: 1.5
    RollLeftSpeed: 2                # and a roll about 4, up to a third of top speed
    RollRightSpeed: 2

  components:
    hull:
      health: 200
    engine:
      health: 100
      fuel: petrol                  # from fuel.yml
      fuel-capacity: 1200
      start-fuel: 1200
      fuel-burn-rate: 1             # per second under power, so a tank lasts 20 minutes

  seats:                            # kind(bone)
    - captain(pilot)
