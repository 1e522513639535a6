# Edit this file and type /vf reload: the jeep changes under its driver.
# For a vehicle of your own, copy the file and change the id on the next line.
jeep:
  name: "§2Jeep"
  model: olive                      # the default skin
  skins:
    olive:
      name: "Olive Drab"
      model: jeep                   # models/jeep.yml

  # The figures of a Willys MB. Acceleration and hill climbing follow from the first three.
  # Source: "Realistic Vehicle Physics", Flan's Mod Ultimate wiki. The turn rate is an estimate.
  physics:
    RealMassKg: 1113
    RealEnginePowerKw: 44
    RealMaxSpeedKmh: 105
    DriveType: AWD
    RealMaxReverseSpeedKmh: 12
    MaxNegativeThrottle: 0.4        # 0 forbids reversing
    RealTurnRateDegPerSec: 280      # at top speed; it makes a turning radius of 6 blocks

  behaviour:
    rotator: body
    vector: body.nose               # the two bones that point forward

  states:
    floating:
      break: true                   # it stalls in water two blocks deep
    ground:
      terrain-follow: true
      step-height: 1                # the tallest step that it climbs, in blocks
      ground-probes:                # the body tilts with the ground under these bones
        - wheel_front_left
        - wheel_front_right
        - wheel_back_left
        - wheel_back_right
      keybinds:
        W: FORWARD
        S: BACKWARD
        A: TURN_LEFT
        D: TURN_RIGHT
        SPACE: BRAKE
        SPACE_A: TURN_LEFT          # steering while braking
        SPACE_D: TURN_RIGHT
        # HOTBAR_6: THROTTLE_DOWN   # a lever for cruising, a tenth for each press; scrolling presses it too
        # HOTBAR_7: THROTTLE_UP
        HOTBAR_8: HORN
        HOTBAR_9: LIGHTS
        SHIFT: SEAT_SELECTION       # the menu for changing seats and getting out

  components:
    hull:
      health: 150
      armor: wagon                  # from templates/armor: how well it stands blows and blasts
      role: hull_wagon              # from templates/roles: how well it stands arrows and bullets
      damage-chance: 1              # the share of hits that reach this component
      repair-time: 100              # ticks for each click in the repair menu
      vfx: [tub]                    # the bones where it burns
    engine:
      health: 100
      armor: wagon
      role: engine_armored
      damage-chance: 0.5
      repair-time: 60
      vfx: [bonnet]
      requires-start: true          # W or S starts it
      fuel: petrol                  # from fuel.yml
      fuel-capacity: 1200
      start-fuel: 1200              # in the tank of a new jeep
      fuel-burn-rate: 1             # per second of driving, so a tank lasts 20 minutes
      sounds:                       # played each second; `pitched` rises with the throttle
        running: {sound: minecraft:entity.minecart.riding, volume: 0.25, pitched: true}

  seats:                            # kind(bone); only the captain drives
    - captain(driver)
    - passenger(front_passenger)
    - passenger(back_left)
    - passenger(back_right)

  utilities:
    horn: {sound: minecraft:block.note_block.didgeridoo, volume: 3, pitch: 2}
    lights:
      headlamps: {vector: lamps.beam, power: 12}        # lights the 12 blocks ahead

  towing:
    bone: tow                       # where a `towable` vehicle stands, such as the field gun
    reversed: true                  # facing backward

  death:
    template: explode_small         # from templates/death
