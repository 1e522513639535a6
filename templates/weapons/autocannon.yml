# A quicker flak gun, aimed with W, A, S and D. Give it two muzzles under `bones`, and they fire in turn.
autocannon:
  name: "§eAutocannon"
  turn-rate: 0.6
  rotation-limits: {min-pitch: -85, max-pitch: 10}      # negative is up
  accepted-ammunition: [flak_bullet]
  reload-time: 6                    # seconds
  cooldown: 12                      # ticks between shots
  damage: {bullet: 0.2, projectile: 0.2, entity_attack: 0.1}    # what the gun itself suffers
  data:
    shoot-sounds:
      thump: {sound: minecraft:entity.firework_rocket.large_blast, volume: 5, pitch: 0.9}
    reload-start-sounds:
      open: {sound: minecraft:block.iron_trapdoor.open, pitch: 0.8}
    reload-sounds:
      shut: {sound: minecraft:block.iron_trapdoor.close, pitch: 0.8}
    particles:
      flash: {particle: flame, amount: 5, spread: 0.15, speed: 0.4}
      smoke: {particle: smoke, amount: 5, spread: 0.4, speed: 0.15}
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
