# A bomb leaves with the speed of the vehicle that drops it.
small_bomb:
  name: "§cSmall Bombs"
  type: BOMB
  input: v.gunpowder
  rounds: 2
  damage: 20
  damage-type: small_bomb           # the stock armors multiply this by 3 to 10
  radius: 8
  yield: 2.5
  fuse: 15                          # ticks until it is armed: a fall of about 6 blocks
  model: {type: item, material: tnt, small: true}
  sounds:
    whistle: {sound: minecraft:entity.phantom.swoop, volume: 3, pitch: 1.6, delay: 10}
  particles:
    trail: {particle: white_smoke, amount: 1, spread: 0, speed: 0}
