# A boat. It is 24 blocks long, and needs open water at least 2 blocks deep.
torpedo_boat:
  name: "§7PT Boat"
  model: grey                       # the default skin
  skins:
    grey:
      name: "Navy Grey"
      model: torpedo_boat           # models/torpedo_boat.yml

  # The figures of an Elco 80-foot PT boat. Source: "ELCO PT Boat (Patrol Torpedo)", militaryfactory.com.
  physics:
    Boat: true                      # floats, and is placed on water
    DriveType: MARINE
    RealDisplacementLongTons: 56    # the source says tons; long tons are assumed
    RealEnginePowerHp: 4500         # three Packards of 1,500; the source gives 1,200 to 1,850 each
    RealMaxSpeedKn: 41
    RealDraftM: 1.07
    RealTurnRateDegPerSec: 40       # chosen for play: at top speed, a turning radius of 30 blocks
    RealMaxReverseSpeedKn: 8        # an estimate
    MaxNegativeThrottle: 0.4        # 0 forbids going astern

  components:
    hull:
      health: 800
    engine:
      health: 300
      fuel: petrol                  # from fuel.yml
      fuel-capacity: 1200
      start-fuel: 1200
      fuel-burn-rate: 1             # per second under power, so a tank lasts 20 minutes

  seats:                            # kind(bone); only the captain steers
    - captain(helm)
    - passenger(bridge)
    - passenger(tub_front)
    - passenger(tub_back)
    - passenger(stern)
