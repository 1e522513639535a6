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

  components:
    hull:
      health: 250
    engine:
      health: 100
      fuel: petrol                  # from fuel.yml; the real one burns kerosene
      fuel-capacity: 1200
      start-fuel: 1200
      fuel-burn-rate: 1             # per second under power, so a tank lasts 20 minutes

  seats:                            # kind(bone); only the captain steers
    - captain(pilot)
    - passenger(copilot)
    - passenger(bench_left)
    - passenger(bench_right)
