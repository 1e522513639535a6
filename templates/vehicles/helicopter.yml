# A helicopter. Its mass, power and rotor give a greatest lift of 1.28 times its weight.
helicopter:
  name: "§2Huey"
  model: olive                      # the default skin
  skins:
    olive:
      name: "Olive Drab"
      model: helicopter             # models/helicopter.yml

  # The figures of a Bell UH-1 with the T53-L-13 engine.
  # Source: "Bell UH-1 Iroquois: Unveiling the Huey Legacy", fighterflying.blogspot.com.
  physics:
    Type: plane
    Mode: helicopter
    RealMassKg: 4100                # mission weight
    RealEnginePowerKw: 820          # the transmission's limit
    RealMaxSpeedKmh: 204
    RealRotorDiameterM: 14.63
    RealClimbRateMs: 8.1

    TurnLeftSpeed: 2.5              # these trims are chosen for play; 1 is 22.5 degrees a second
    TurnRightSpeed: 2.5
    LookUpSpeed: 1.5
    LookDownSpeed: 1.5
    RollLeftSpeed: 1.5
    RollRightSpeed: 1.5

  states:                           # with no keybinds, it has the keys of its class
    ground:
      animations: {engine_active: [rotors]}
    flying:
      animations: {engine_active: [rotors]}

  components:
    hull:
      health: 250
      armor: aircraft
      role: hull_aircraft
      damage-chance: 1
      repair-time: 100
      vfx: [cabin]
    engine:
      health: 100
      armor: aircraft
      role: engine_aircraft
      damage-chance: 0.5
      repair-time: 60
      vfx: [engine]
      fuel: petrol                  # from fuel.yml; the real one burns kerosene
      fuel-capacity: 1200
      start-fuel: 1200
      fuel-burn-rate: 1             # per second under power, so a tank lasts 20 minutes
      sounds:
        running: {sound: minecraft:entity.ender_dragon.flap, volume: 1.5, pitched: true}

  seats:                            # kind(bone); only the captain steers
    - captain(pilot)
    - passenger(copilot)
    - passenger(bench_left)
    - passenger(bench_right)

  death:
    template: explode_medium
    explode:
      overrides:                    # shot down, it falls before it explodes
        shot_down: {type: crash, conditions: [state(flying)]}
    crash:
      sounds:
        dive: {sound: minecraft:entity.phantom.swoop, volume: 6, pitch: 0.5}
