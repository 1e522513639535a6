# A light gun against aircraft, aimed with W, A, S and D.
aa_turret:
  name: "§eAnti-Aircraft Gun"
  turn-rate: 0.6
  rotation-limits: {min-pitch: -85, max-pitch: 10}      # negative is up
  accepted-ammunition: [bullet]
  reload-time: 6                    # seconds
  cooldown: 5                       # ticks between shots
  damage: {bullet: 0.2, projectile: 0.2, entity_attack: 0.1}    # what the gun itself suffers
  data:
    shoot-sounds:
      crack: {sound: minecraft:entity.firework_rocket.blast, volume: 5, pitch: 1.1}
    reload-start-sounds:
      open: {sound: minecraft:block.iron_trapdoor.open}
    reload-sounds:
      shut: {sound: minecraft:block.iron_trapdoor.close}
    particles:
      flash: {particle: flame, amount: 3, spread: 0.1, speed: 0.3}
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
