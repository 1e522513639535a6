# A biplane. It has no `physics:` section, so it flies on its wings' `lift` and its engine's `speed`.
# Hold W to full throttle, and climb with space. To turn, bank with A or D and press space.
# To land, fly level and ease the throttle: to about 30% for a gentle descent, or to 0 for a steep one.
biplane:
  name: "§eBiplane"
  model: trainer                    # the default skin
  skins:
    trainer:
      name: "Blue and Yellow"
      model: biplane                # models/biplane.yml

  behaviour:
    rotator: body
    vector: body.nose               # the two bones that point forward
    turn-scaling: false
    rotation-targets:               # each turns the body while all of its conditions hold
      tail_down:
        conditions: [state(ground), lift(false)]
        pitch: -10                  # degrees; positive is nose down
        roll: 0
        interval: 0.15              # the share of the way that it goes each tick
      tail_up:
        conditions: [state(ground), lift(true)]
        pitch: 0
        interval: 0.15
      dive:
        conditions: [state(flying), seat_empty(pilot)]
        pitch: 45
        interval: 0.08

  states:
    ground:
      switch-parameters:            # a landing outside these ranges wrecks it
        velocity:
          y: -1.4,1                 # blocks per tick; with the throttle closed it sinks at about 1
        rotations:
          pitch: -30,20
          roll: -25,25
      animations: {engine_active: [propeller]}
      keybinds:
        W: THROTTLE_UP              # the throttle stays where it is left
        S: THROTTLE_DOWN
        A: TURN_LEFT
        D: TURN_RIGHT
        SPACE: PITCH_UP
        SPACE_W: THROTTLE_UP
        SHIFT: SEAT_SELECTION
        SWAP: SEAT_SELECTION
    flying:
      animations: {engine_active: [propeller]}
      keybinds:                     # while space or sneak is held, W is SPACE_W or SHIFT_W, and so on
        W: THROTTLE_UP
        S: THROTTLE_DOWN
        A: ROLL_LEFT
        D: ROLL_RIGHT
        SPACE: PITCH_UP
        SPACE_W: THROTTLE_UP
        SPACE_S: THROTTLE_DOWN
        SPACE_A: ROLL_LEFT
        SPACE_D: ROLL_RIGHT
        SHIFT: PITCH_DOWN
        SHIFT_W: THROTTLE_UP
        SHIFT_S: THROTTLE_DOWN
        SHIFT_A: ROLL_LEFT
        SHIFT_D: ROLL_RIGHT
        SWAP: SEAT_SELECTION

  components:
    hull:
      health: 150
      armor: aircraft
      role: hull_aircraft
      damage-chance: 1
      repair-time: 100
      vfx: [fuselage]
    wings:
      health: 120
      lift: 5.5                     # enough to hold its height from about 85% throttle
      damage-factor: 0.5            # ruined wings keep half of their lift
      turn-rate: 0.5                # of pitch and roll
      armor: aircraft
      role: wings
      damage-chance: 0.8
      repair-time: 80
      vfx: [wing_left, wing_right]
    engine:
      health: 100
      requires-start: true          # W starts it, by the script below
      max: 100                      # throttle, in percent
      min: -10
      speed: 0.9                    # blocks per tick at 100: 65 km/h
      turn-rate: 0.4                # 40 degrees a second, on the ground
      fuel: petrol                  # from fuel.yml
      fuel-capacity: 1200
      start-fuel: 1200
      fuel-burn-rate: 1             # per second under power, so a tank lasts 20 minutes
      refuel-states: [ground]
      armor: aircraft
      role: engine_aircraft
      damage-chance: 0.5
      repair-time: 60
      vfx: [engine]
      sounds:
        running: {sound: minecraft:entity.bee.loop_aggressive, volume: 2, pitched: true, max-pitch: 0.9}

  seats:
    - captain(pilot)
    - passenger(observer)

  custom-effects:
    engine_start:                   # the engine runs once this has ended
      - animation(swing)
      - sound(engine;minecraft:block.piston.contract;1;0.6)
      - delay(12)
      - particle(large_smoke;exhaust.slipstream;8;0.4;0.15)
      - sound(engine;minecraft:entity.firework_rocket.blast;1;0.5)
      - delay(8)
    engine_start_fail:              # the more damaged the engine, the likelier
      - animation(swing)
      - sound(engine;minecraft:block.fire.extinguish;1;0.6)
      - delay(20)

  death:
    template: explode_medium
    explode:
      overrides:                    # shot down, it falls before it explodes
        shot_down: {type: crash, conditions: [state(flying)]}
    crash:
      sounds:
        dive: {sound: minecraft:entity.phantom.swoop, volume: 6, pitch: 0.5}
