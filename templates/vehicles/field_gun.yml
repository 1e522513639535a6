# A gun that its crew pushes, so it has no engine and needs no fuel.
field_gun:
  name: "§2Field Gun"
  model: olive                      # the default skin
  skins:
    olive:
      name: "Olive Drab"
      model: field_gun              # models/field_gun.yml

  # The mass of a ZiS-3 in action. Source: "76 mm divisional gun M1942 (ZiS 3)", alchetron.com.
  physics:
    RealMassKg: 1116
    PushSpeedKmh: 4                 # a walking pace
    MaxNegativeThrottle: 1          # it can be pulled back, too
    TurnLeftSpeed: 2                # chosen for play: a turning radius of about 2 blocks
    TurnRightSpeed: 2

  states:
    ground:
      terrain-follow: true
      ground-probes:                # the body tilts with the ground under these bones
        - wheel_left
        - wheel_right
        - spade_left
        - spade_right

  components:
    hull:
      health: 150

  seats:                            # kind(bone)
    - captain(layer)
