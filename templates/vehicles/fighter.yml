# A propeller aircraft. Lift, drag and stalling speed follow from its mass, power, speed and wing.
fighter:
  name: "§2Spitfire"
  model: camouflage                 # the default skin
  skins:
    camouflage:
      name: "Dark Earth and Green"
      model: fighter                # models/fighter.yml

  # The figures of a Supermarine Spitfire. Source: "Realistic Vehicle Physics", Flan's Mod Ultimate wiki.
  physics:
    Type: plane
    RealMassKg: 2890
    RealEnginePowerKw: 993
    RealMaxSpeedKmh: 635
    RealWingSpanM: 11.23
    RealWingAreaM2: 22.48
    RealClimbRateMs: 17

    RealTurnRateDegPerSec: 32       # an estimate, for taxiing at 10 km/h: a radius of 5 blocks
    MaxNegativeThrottle: 0.2        # lets it back away from a wall
    LookUpSpeed: 1.5                # these trims are chosen for play: a loop takes about 8 seconds,
    LookDownSpeed: 1.5
    RollLeftSpeed: 2                # and a roll about 4, up to a third of top speed
    RollRightSpeed: 2

  states:                           # with no keybinds, it has the keys of its class
    ground:
      animations: {engine_active: [propeller]}
    flying:
      animations: {engine_active: [propeller]}

  components:
    hull:
      health: 200
      armor: aircraft
      role: hull_aircraft
      damage-chance: 1
      repair-time: 100
      vfx: [fuselage]
    engine:
      health: 100
      armor: aircraft
      role: engine_aircraft
      damage-chance: 0.5
      repair-time: 60
      vfx: [engine]
      fuel: petrol                  # from fuel.yml
      fuel-capacity: 1200
      start-fuel: 1200
      fuel-burn-rate: 1             # per second under power, so a tank lasts 20 minutes
      sounds:
        running: {sound: minecraft:entity.bee.loop_aggressive, volume: 2, max-pitch: 0.8, pitched: true}

  seats:                            # kind(bone)
    - captain(pilot)

  weapons:
    wing_guns:
      name: "§eWing Guns"
      seat: pilot
      fixed: true                   # aimed with the whole aircraft
      bones:                        # they fire in turn, and each takes one item to load
        - gun_left.aim_left
        - gun_right.aim_right
      accepted-ammunition: [bullet]
      reload-states: [ground]
      cooldown: 2                   # ticks between shots
      projectile-damage: 16
      projectile-speed: 20          # blocks per tick; the aircraft itself makes nearly 9
      data:
        shoot-sounds:
          crack: {sound: minecraft:entity.firework_rocket.blast, volume: 5, pitch: 1.3}
        reload-sounds:
          shut: {sound: minecraft:item.crossbow.loading_end}
        particles:
          flash: {particle: small_flame, amount: 3, spread: 0.1, speed: 0.2}
      keybinds:                     # space and sneak fly the aircraft
        LEFT_CLICK: WEAPON_SHOOT
        SHIFT_LEFT_CLICK: WEAPON_SHOOT
        RIGHT_CLICK: WEAPON_RELOAD

  death:
    template: explode_medium
    explode:
      overrides:                    # shot down, it falls before it explodes
        shot_down: {type: crash, conditions: [state(flying)]}
    crash:
      sounds:
        dive: {sound: minecraft:entity.phantom.swoop, volume: 6, pitch: 0.5}
