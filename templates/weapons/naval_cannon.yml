# A ship's gun that lobs one shell at a time, aimed with W, A, S and D.
# For a heavier one, give the vehicle's weapon `projectile-damage`, `projectile-yield` and `projectile-radius`.
naval_cannon:
  name: "§eCannon"
  head-axis: x
  turn-rate: 0.3
  rotation-limits: {min-pitch: -45, max-pitch: 10}      # negative is up
  accepted-ammunition: [cannonball]
  reload-time: 4                    # seconds
  cooldown: 10                      # ticks between shots
  damage: {bullet: 0.2, projectile: 0.2, entity_attack: 0.1}    # what the gun itself suffers
  data:
    velocity: 3                     # of the shell, in blocks per tick
    shoot-sounds:
      boom: {sound: minecraft:entity.generic.explode, volume: 6, pitch: 0.7}
    reload-start-sounds:
      ram: {sound: minecraft:block.grindstone.use, pitch: 0.6}
    reload-sounds:
      shut: {sound: minecraft:block.iron_door.close, pitch: 0.6}
    particles:
      flash: {particle: flame, amount: 16, spread: 0.3, speed: 0.5}
      smoke: {particle: cloud, amount: 24, spread: 0.7, speed: 0.25}
  keybinds:
    W: WEAPON_DOWN                  # the negative turn, which raises a barrel that points forward
    S: WEAPON_UP
    A: WEAPON_LEFT
    D: WEAPON_RIGHT
    SPACE_W: WEAPON_DOWN            # aiming while firing
    SPACE_S: WEAPON_UP
    SPACE_A: WEAPON_LEFT
    SPACE_D: WEAPON_RIGHT
    LEFT_CLICK: WEAPON_SHOOT
    SPACE: WEAPON_SHOOT             # hold it to keep firing
    RIGHT_CLICK: WEAPON_RELOAD      # from the inventory
