# A paddle steamer. It has no `physics:` section, so it moves at its engine's own speed.
# It is 15 blocks long, and needs open water at least 2 blocks deep.
steam_ship:
  name: "§6Paddle Steamer"
  model: packet                     # the default skin; the skin item changes it
  skins:                            # their models have the same bones
    packet:
      name: "Black Packet"
      model: steam_ship             # models/steam_ship.yml
    riverboat:
      name: "White Riverboat"
      model: steam_ship_white

  behaviour:
    rotator: body
    vector: body.nose               # the two bones that point forward
    float: true

  states:                           # with no ground state, it cannot move on land
    floating:
      animations: {forward: [paddle], backward: [paddle_back]}
      keybinds:
        W: THROTTLE_UP              # the throttle stays where it is left
        S: THROTTLE_DOWN
        A: TURN_LEFT
        D: TURN_RIGHT
        HOTBAR_8: HORN
        HOTBAR_9: LIGHTS
        SHIFT: SEAT_SELECTION

  components:
    hull:
      health: 400
      sinkable: true                # once holed, it floods, and sinks when full
      armor: wooden
      role: hull_wood
      damage-chance: 1
      repair-time: 100
      vfx: [foredeck, afterdeck]
    pump:
      health: 100
      power: 50                     # while whole, it keeps the ship dry down to half of the hull's health
      armor: wooden
      role: pump_wood
      damage-chance: 0.3
      repair-time: 60
      vfx: [pump]
    engine:
      alias: Boiler                 # its label for players
      health: 200
      max: 100                      # throttle, in percent
      min: -30
      speed: 0.35                   # blocks per tick at 100: 25 km/h
      turn-rate: 0.25               # 25 degrees a second at 100
      fuel: coal                    # from fuel.yml
      fuel-capacity: 1800
      start-fuel: 1800
      fuel-burn-rate: 1             # per second under way, so the bunker lasts 30 minutes
      armor: wooden
      role: engine_wood
      damage-chance: 0.5
      repair-time: 60
      vfx: [boiler]
      sounds:
        piston: {sound: minecraft:block.piston.extend, volume: 0.6, pitched: true, max-pitch: 0.8}
        paddles: {sound: minecraft:entity.boat.paddle_water, volume: 1.5, pitch: 0.6}
      particles:
        smoke: {particle: campfire_cosy_smoke, amount: 1, spread: 0.3, speed: 0.07}
      particle-bones: [funnel.sky]  # from the first bone toward the second

  seats:
    - captain(helm)
    - gunner(gunner)
    - mechanic(stoker)              # can repair under way
    - passenger(purser)
    - passenger(bench_left)
    - passenger(bench_right)

  containers:
    hold:
      name: "§6Cargo Hold"
      size: 54
      seat: purser                  # whoever sits there opens it by right-clicking the ship

  weapons:
    cannon:
      template: naval_cannon        # from templates/weapons, which gives its sounds and keys
      seat: gunner
      body-bone: turret             # turns
      head-bone: barrel             # elevates
      bones: [muzzle.aim]           # the shot leaves the first bone, toward the second
      rotation-limits: {min-yaw: -120, max-yaw: 120}
      accepted-ammunition: [cannonball, clusterbomb, gas_shell]
      health: 300                   # a damaged gun turns and reloads more slowly
      animations: {shoot: [recoil]}

  utilities:
    horn: {sound: minecraft:item.goat_horn.sound.0, volume: 8, pitch: 0.6}
    lights:
      bow_lamp: {vector: lamp.beam, power: 12}

  death:
    template: ship                  # it can explode or sink
