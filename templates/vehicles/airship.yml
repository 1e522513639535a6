# An airship. Its balloon holds it at any height, with or without speed.
airship:
  name: "§cAirship"
  model: striped                    # the default skin
  skins:
    striped:
      name: "Red and White"
      model: airship                # models/airship.yml

  behaviour:
    rotator: body
    vector: body.nose               # the two bones that point forward
    turn-scaling: false             # it turns as fast at low throttle as at full

  states:
    flying:
      animations: {engine_active: [propellers]}
      keybinds:                     # while space or sneak is held, W is SPACE_W or SHIFT_W, and so on
        W: THROTTLE_UP
        S: THROTTLE_DOWN
        A: TURN_LEFT
        D: TURN_RIGHT
        SPACE: UP
        SPACE_W: THROTTLE_UP
        SPACE_S: THROTTLE_DOWN
        SPACE_A: TURN_LEFT
        SPACE_D: TURN_RIGHT
        SHIFT: DOWN
        SHIFT_W: THROTTLE_UP
        SHIFT_S: THROTTLE_DOWN
        SHIFT_A: TURN_LEFT
        SHIFT_D: TURN_RIGHT
        SWAP: SEAT_SELECTION
    ground:
      animations: {engine_active: [propellers]}
      keybinds:
        W: THROTTLE_UP
        S: THROTTLE_DOWN
        A: TURN_LEFT
        D: TURN_RIGHT
        SPACE: UP
        SPACE_W: THROTTLE_UP
        SWAP: SEAT_SELECTION        # not sneak, which is still held as it lands

  components:
    hull:
      alias: Gondola                # its label for players
      health: 300
      armor: airship
      role: hull_airship
      damage-chance: 1
      repair-time: 100
      vfx: [gondola]
    balloon:
      health: 250                   # below half of this, it can only sink
      lift: 0.2                     # blocks per tick, up or down
      armor: airship
      role: balloon_light
      damage-chance: 1
      repair-time: 120
      vfx: [envelope_front, envelope_back]
    engine:
      health: 150
      max: 100                      # throttle, in percent
      min: -30
      speed: 0.4                    # blocks per tick at 100: 29 km/h. From 0.3, a collision wrecks it
      turn-rate: 0.25               # 25 degrees a second
      fuel: petrol                  # from fuel.yml
      fuel-capacity: 1800
      start-fuel: 1800
      fuel-burn-rate: 1             # per second under power, so a tank lasts 30 minutes
      armor: airship
      role: engine_airship
      damage-chance: 0.5
      repair-time: 60
      vfx: [propeller_left, propeller_right]
      sounds:
        running: {sound: minecraft:entity.bee.loop, volume: 2, pitched: true, max-pitch: 0.7}

  seats:
    - captain(helm)
    - gunner(bombardier)
    - mechanic(rigger)              # can repair in the air
    - passenger(purser)

  containers:
    hold:
      name: "§cHold"
      size: 27
      seat: purser                  # whoever sits there opens it by right-clicking the airship

  weapons:
    bomb_rack:
      name: "§cBomb Rack"
      seat: bombardier
      fixed: true
      bones:                        # they drop in turn, and each takes one item to load
        - rack_left.below_left
        - rack_right.below_right
      accepted-ammunition: [small_bomb]
      reload-time: 5                # seconds
      cooldown: 15                  # ticks between bombs
      data:
        shoot-sounds:
          latch: {sound: minecraft:block.iron_trapdoor.open, pitch: 0.7}
        reload-sounds:
          latch: {sound: minecraft:block.iron_trapdoor.close, pitch: 0.7}
      keybinds:
        LEFT_CLICK: WEAPON_SHOOT
        RIGHT_CLICK: WEAPON_RELOAD  # from the inventory

  death:
    template: explode_large
