# Once in the water, a torpedo holds its depth and runs straight on.
torpedo:
  name: "§bTorpedo"
  type: TORPEDO
  input: v.copper_ingot
  damage: 30
  damage-type: torpedo              # the stock armors of ships multiply this by 5 or 7
  radius: 8
  yield: 2
  fuse: 100                         # ticks until it bursts by itself
  model: {type: item, material: copper_block}
  sounds:
    splash: {sound: minecraft:entity.generic.splash, volume: 2, delay: 8}
  particles:
    wake: {particle: bubble, amount: 6, spread: 0.4, speed: 0.05}
  hit-sfx:
    spray: {sound: minecraft:entity.player.splash.high_speed, volume: 5, pitch: 0.5}
  hit-vfx:
    spout: {particle: cloud, amount: 30, spread: 0.6, speed: 0.5, y: 1}
