# Couple it directly behind a locomotive, which then stokes itself from the bunker.
coal_car:
  name: "§8Coal Car"
  model: green
  skins:
    green:
      name: "Brunswick Green"
      model: coal_car               # models/coal_car.yml

  physics:
    RealMassKg: 8000                # what its locomotive has to pull

  behaviour:
    rotator: body
    train:
      front-connector: front_coupler
      back-connector: back_coupler

  states:
    ground:
      keybinds:
        SHIFT: SEAT_SELECTION

  components:
    hull:
      health: 150
      armor: armored
      role: hull_armored
      damage-chance: 1
      repair-time: 100
      vfx: [bunker]

  seats:
    - passenger(stoker)

  containers:
    bunker:
      name: "§8Coal Bunker"
      size: 27
      seat: stoker                  # whoever sits there opens it by right-clicking the car
      allow-items: [v.coal]

  death:
    template: explode_small
