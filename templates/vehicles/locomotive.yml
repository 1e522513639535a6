# A steam locomotive. It runs only on track: /vf track tools hands out what lays it.
# Spawn it beside the rails. To couple a car, sneak-click the car and then the one that is to go ahead of it.
locomotive:
  name: "§2Locomotive"
  model: green
  skins:
    green:
      name: "Brunswick Green"
      model: locomotive             # models/locomotive.yml

  # Made up, for a light engine. It pulls the mass of its cars too, so a long train is slower to start and to climb.
  physics:
    RealMassKg: 18000
    RealEnginePowerKw: 450
    RealMaxSpeedKmh: 60
    RealMaxReverseSpeedKmh: 25
    MaxNegativeThrottle: 0.4        # 0 forbids reversing
    DriveType: AWD

  behaviour:
    rotator: body
    train:
      back-connector: back_coupler  # with no front connector, it always leads
      fuel-cars: [coal_car]         # it takes its fuel from one of these, if that is directly behind it

  states:
    ground:
      keybinds:
        W: THROTTLE_UP              # the throttle stays where it is left
        S: THROTTLE_DOWN
        A: JUNCTION_LEFT            # throws the next switch
        D: JUNCTION_RIGHT
        SPACE: BRAKE
        HOTBAR_8: HORN
        HOTBAR_9: LIGHTS
        SHIFT: SEAT_SELECTION

  components:
    hull:
      health: 300
      armor: armored
      role: hull_armored
      damage-chance: 1
      repair-time: 100
      vfx: [cab]
    engine:
      alias: Boiler                 # its label for players
      health: 200
      fuel: coal                    # from fuel.yml
      fuel-capacity: 600
      start-fuel: 600
      fuel-burn-rate: 1             # per second under way: 10 minutes, and then a piece of coal a minute
      armor: armored
      role: engine_armored
      damage-chance: 0.5
      repair-time: 60
      vfx: [boiler]
      sounds:
        piston: {sound: minecraft:block.piston.extend, volume: 0.6, pitched: true, max-pitch: 0.9}
        steam: {sound: minecraft:block.fire.extinguish, volume: 0.4, pitch: 0.6}
      particles:
        smoke: {particle: campfire_cosy_smoke, amount: 2, spread: 0.3, speed: 0.09}
      particle-bones: [chimney.sky] # from the first bone toward the second

  seats:
    - captain(driver)
    - mechanic(fireman)             # can repair under way

  utilities:
    horn: {sound: minecraft:item.goat_horn.sound.0, volume: 8, pitch: 1.5}
    lights:
      headlamp: {vector: lamp.beam, power: 12}

  death:
    template: explode_medium
