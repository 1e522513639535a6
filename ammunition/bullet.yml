# Each ammunition stands under its id, which a weapon names in `accepted-ammunition`.
# A gunner reloads with the `input` item from their inventory. /vf ammo hands the items out.
bullet:
  name: "§eBullets"
  type: BULLET
  input: v.iron_nugget
  rounds: 40                        # shots that one item gives
  damage: 6
  damage-type: bullet               # what templates/armor and templates/roles multiply
  penetration-mm: 10                # counts only against armour in millimetres
  speed: 7                          # blocks per tick
  gravity: -0.05                    # added to its upward speed each tick
  range: 120
  particles:
    tracer: {particle: crit, amount: 1, spread: 0, speed: 0}
