# A shell that leaves a cloud in place of a blast. For one that sets the ground alight, write `fire: true`.
gas_shell:
  name: "§aGas Shell"
  type: CANNONBALL
  input: v.fermented_spider_eye
  explosive: false
  damage: 0                         # otherwise it would harm what it hits
  radius: 8                         # the cloud's is half of this
  potion-effects:
    # Poison I for 6 seconds, from a green cloud that lasts 20
    - potion(poison,0,6) color(150,190,60) 20
  model: {type: item, material: slime_block, small: true}
  particles:
    trail: {particle: sneeze, amount: 2, spread: 0.1, speed: 0.02}
  hit-sfx:
    hiss: {sound: minecraft:block.fire.extinguish, volume: 3, pitch: 0.5}
