bullet:
  type: BULLET
  name: Bullets
  input: v.iron_nugget
  rounds: 30
  damage: 4
  damage-type: bullet
