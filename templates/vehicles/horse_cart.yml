# A cart with no engine. Lead a horse, donkey or mule to it and right-click to hitch it; two pull faster.
horse_cart:
  name: "§6Horse Cart"
  model: farm                       # the default skin
  skins:
    farm:
      name: "Farm Wagon"
      model: horse_cart             # models/horse_cart.yml

  behaviour:
    rotator: body
    vector: body.nose               # the two bones that point forward
    turn-scaling: false
    secondary-rotators: [shafts]    # further bones that a target may turn
    rotation-targets:
      unhitched:                    # the shafts drop to the ground
        rotator: shafts
        conditions: [seat_empty(horse_left), seat_empty(horse_right)]
        pitch: 17                   # degrees; positive is down
        interval: 0.2               # the share of the way that they go each tick
      hitched:
        rotator: shafts
        conditions:
          - OR(seat_filled=horse_left;seat_filled=horse_right)
        pitch: 0
        interval: 0.2

  states:
    floating:
      break: true                   # it stops in water two blocks deep
    ground:
      terrain-follow: true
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
        SHIFT: SEAT_SELECTION

  components:
    hull:
      health: 120
      armor: wagon
      role: hull_wagon
      damage-chance: 1
      repair-time: 60
      vfx: [pen]
    harness:
      health: 80
      mount-bones: [horse_left, horse_right]            # where the animals stand
      turn-rate: 0.4                # 40 degrees a second
      armor: wagon
      role: hull_wagon
      damage-chance: 0.5
      repair-time: 60
      vfx: [shafts]

  seats:
    - captain(driver)
    - passenger(bench)
    - entity(pen)                   # choose it in the seat menu, then click an animal
  entity-seat-whitelist: [v.sheep, v.pig, v.cow, v.goat, v.chicken, v.villager]

  containers:
    chest:
      name: "§6Cart Chest"
      size: 27
      seat: driver                  # whoever sits there opens it by right-clicking the cart

  towing:
    bone: tow                       # where a `towable` vehicle stands, such as the field gun
    reversed: true                  # facing backward

  death:
    template: explode_small
