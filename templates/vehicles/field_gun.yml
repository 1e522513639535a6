# A gun that its crew pushes, so it has no engine and needs no fuel. The jeep and the horse cart can tow it.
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
      armor: emplacement
      role: hull_emplacement
      damage-chance: 1
      repair-time: 100
      vfx: [turret]

  seats:                            # kind(bone)
    - captain(layer)

  towable: true

  weapons:
    gun:
      name: "§e76 mm Gun"
      seat: layer
      body-bone: turret             # turns
      head-bone: barrel             # elevates
      bones: [muzzle.aim]           # the shot leaves the first bone, toward the second
      aim-mode: cursor              # since W, A, S and D push the carriage
      aim-vector: muzzle.aim
      cursor-range: 150
      turn-rate: 0.25
      rotation-limits:              # beyond these, turn the whole gun
        min-yaw: -27
        max-yaw: 27
        min-pitch: -37              # negative is up
        max-pitch: 5
      accepted-ammunition: [cannonball, ap_shell, clusterbomb, gas_shell]
      reload-time: 3                # seconds
      health: 200
      damage: {bullet: 0.2, projectile: 0.2, entity_attack: 0.1}        # what the gun itself suffers
      animations: {shoot: [recoil]}
      data:
        velocity: 3.5               # blocks per tick; an ap_shell has a speed of its own
        shoot-sounds:
          boom: {sound: minecraft:entity.generic.explode, volume: 6}
        reload-sounds:
          breech: {sound: minecraft:block.iron_door.close, pitch: 0.7}
        particles:
          flash: {particle: flame, amount: 12, spread: 0.3, speed: 0.5}
          smoke: {particle: cloud, amount: 16, spread: 0.8, speed: 0.2}
      keybinds:
        LEFT_CLICK: WEAPON_SHOOT
        RIGHT_CLICK: WEAPON_RELOAD  # from the inventory

  death:
    template: explode_small
