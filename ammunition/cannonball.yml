# A shell that falls in an arc and bursts where it lands. Its speed is the weapon's `data.velocity`.
cannonball:
  name: "§eCannonball"
  type: CANNONBALL
  input: v.iron_ingot
  damage: 30
  damage-type: cannonball
  radius: 7                         # full damage within half of this, and none beyond it
  yield: 2                          # knockback, and the crater where config.yml allows block-damage
  model: {type: item, material: coal_block, small: true}
  sounds:
    rush: {sound: minecraft:entity.breeze.slide, volume: 3, pitch: 0.6, delay: 10}      # ticks into its flight
  particles:
    trail: {particle: smoke, amount: 2, spread: 0.1, speed: 0.02}
