# A machine gun that follows its gunner's crosshair.
# A vehicle's weapon names it with `template: gun_turret`, and adds its own seat, bones and `aim-vector`.
gun_turret:
  name: "§eMachine Gun"
  aim-mode: cursor
  cursor-range: 120                 # how far off it aims when the crosshair is on open sky
  turn-rate: 1
  rotation-limits: {min-pitch: -60, max-pitch: 30}      # negative is up
  accepted-ammunition: [bullet]
  reload-time: 4                    # seconds
  cooldown: 4                       # ticks between shots
  projectile-damage: 12             # in place of the ammunition's damage
  projectile-speed: 9               # and speed, in blocks per tick
  damage: {bullet: 0.2, projectile: 0.2, entity_attack: 0.1}    # what the gun itself suffers
  data:
    shoot-sounds:
      crack: {sound: minecraft:entity.firework_rocket.blast, volume: 4, pitch: 1.4}
    reload-start-sounds:
      open: {sound: minecraft:item.crossbow.loading_start}
    reload-sounds:
      shut: {sound: minecraft:item.crossbow.loading_end}
    particles:
      flash: {particle: small_flame, amount: 3, spread: 0.1, speed: 0.2}
  keybinds:
    LEFT_CLICK: WEAPON_SHOOT
    SPACE: WEAPON_SHOOT             # hold it to keep firing
    RIGHT_CLICK: WEAPON_RELOAD      # from the inventory
