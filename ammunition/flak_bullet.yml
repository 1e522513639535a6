# An explosive bullet bursts on what it hits, or at the end of its range, so a near miss hurts too.
flak_bullet:
  name: "§eFlak Shells"
  type: BULLET
  input: v.gold_nugget
  rounds: 12
  damage: 10
  damage-type: flak_bullet
  penetration-mm: 20
  explosive: true
  radius: 6                         # full damage within half of this, and none beyond it
  yield: 0                          # no crater and no knockback
  speed: 6
  gravity: -0.02
  range: 120
  particles:
    tracer: {particle: small_flame, amount: 1, spread: 0, speed: 0}
  hit-vfx:
    puff: {particle: large_smoke, amount: 16, spread: 2, speed: 0.08}
