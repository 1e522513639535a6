# A coach for six. While it is coupled, it goes by the lock, the whitelist and the tickets of its locomotive.
passenger_car:
  name: "§cPassenger Car"
  model: crimson
  skins:
    crimson:
      name: "Crimson and Cream"
      model: passenger_car          # models/passenger_car.yml

  physics:
    RealMassKg: 9000                # what its locomotive has to pull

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
      health: 120
      armor: wagon
      role: hull_wagon
      damage-chance: 1
      repair-time: 100
      vfx: [saloon]

  seats:
    - passenger(front_left)
    - passenger(front_right)
    - passenger(middle_left)
    - passenger(middle_right)
    - passenger(back_left)
    - passenger(back_right)

  death:
    template: explode_small
