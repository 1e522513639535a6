# A jet aircraft, which states thrust in place of power.
jet:
  name: "§7Sabre"
  model: silver                     # the default skin
  skins:
    silver:
      name: "Bare Metal"
      model: jet                    # models/jet.yml

  # The figures of an F-86 Sabre with the J47-GE-27 engine.
  # Source: "North American F-86 Sabre", aeropedia.com.au.
  physics:
    Type: plane
    RealMassKg: 6894                # loaded, without drop tanks
    RealEngineThrustKn: 26.29       # 5,910 lbf
    RealMaxSpeedKmh: 1091           # at sea level
    RealWingSpanM: 11.92
    RealWingAreaM2: 29.11
    RealClimbRateMs: 41.15          # 2,469 m a minute

    RealTurnRateDegPerSec: 27       # an estimate, for taxiing at 10 km/h: a radius of 6 blocks
    MaxNegativeThrottle: 0.2        # lets it back away from a wall
    LookUpSpeed: 1.5                # these trims are chosen for play: a loop takes about 8 seconds,
    LookDownSpeed: 1.5
    RollLeftSpeed: 2                # and a roll about 4, up to a third of top speed
    RollRightSpeed: 2

  components:
    hull:
      health: 300
      armor: aircraft
      role: hull_aircraft
      damage-chance: 1
      repair-time: 100
      vfx: [fuselage]
    engine:
      health: 100
      armor: aircraft
      role: engine_aircraft
      damage-chance: 0.5
      repair-time: 60
      vfx: [jet_pipe]
      fuel: petrol                  # from fuel.yml; the real one burns kerosene
      fuel-capacity: 1200
      start-fuel: 1200
      fuel-burn-rate: 1             # per second under power, so a tank lasts 20 minutes
      sounds:
        running: {sound: minecraft:entity.breeze.idle_air, volume: 3, pitched: true}

  seats:                            # kind(bone)
    - captain(pilot)

  death:
    template: explode_medium
    explode:
      overrides:                    # shot down, it falls before it explodes
        shot_down: {type: crash, conditions: [state(flying)]}
    crash:
      sounds:
        dive: {sound: minecraft:entity.phantom.swoop, volume: 6, pitch: 0.5}
