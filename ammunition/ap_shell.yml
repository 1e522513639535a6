# Solid shot for the tank and the field gun. It flies fast and flat, so it is a BULLET.
ap_shell:
  name: "§7Armour-Piercing Shell"
  type: BULLET
  input: v.flint
  damage: 120
  damage-type: ap_shell             # no stock armor lists it, so it counts once
  penetration-mm: 75                # goes through the tank's side, but not its sloping front
  heat: false                       # true for a shaped charge, which meets the VsHeatMm plates
  speed: 10
  gravity: -0.03
  range: 200
  particles:
    tracer: {particle: flame, amount: 1, spread: 0, speed: 0}
  hit-sfx:
    clang: {sound: minecraft:block.anvil.land, volume: 3, pitch: 0.6}
  hit-vfx:
    sparks: {particle: crit, amount: 20, spread: 2, speed: 0.5}
