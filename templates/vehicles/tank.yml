# A tracked vehicle, which turns on the spot.
tank:
  name: "§2Sherman"
  model: olive                      # the default skin
  skins:
    olive:
      name: "Olive Drab"
      model: tank                   # models/tank.yml

  # The figures of an M4A4 Sherman. Source: "M4A4 Sherman tank", dday-overlord.com.
  physics:
    RealMassKg: 31600
    RealEnginePowerHp: 370
    RealMaxSpeedKmh: 40
    DriveType: TRACKED              # for grip and hill climbing
    Tank: true                      # steers with its tracks
    RealTurnRateDegPerSec: 24       # an estimate: a full turn in 15 seconds, at any speed
    RealMaxReverseSpeedKmh: 6       # an estimate
    MaxNegativeThrottle: 0.4        # 0 forbids reversing

  states:
    floating:
      break: true                   # it stalls in water two blocks deep
    ground:
      terrain-follow: true
      ground-probes:                # the body tilts with the ground under these bones
        - track_front_left
        - track_front_right
        - track_back_left
        - track_back_right

  components:
    hull:
      health: 1000
    engine:
      health: 300
      fuel: petrol                  # from fuel.yml
      fuel-capacity: 1200
      start-fuel: 1200
      fuel-burn-rate: 1             # per second under power, so a tank lasts 20 minutes

  seats:                            # kind(bone); only the captain steers
    - captain(commander)
    - passenger(hatch_left)
    - passenger(hatch_right)
