# An armor says how well a whole vehicle stands blows and blasts. A component names one with `armor`.
# Each line multiplies one cause of damage: a Bukkit damage cause, or an ammunition's `damage-type`.
# A cause that is not listed counts once. A component's `role`, then its own `damage`, overrule these lines.

wooden:                             # timber ships
  cannonball: 1.8
  small_bomb: 10
  torpedo: 7
  entity_explosion: 2               # creepers and exploding vehicles; TNT and beds are block_explosion
  entity_attack: 0.1                # fists and swords
  fall: 0

airship:                            # as wooden, and flak tears it
  cannonball: 1.8
  flak_bullet: 2
  small_bomb: 10
  torpedo: 7
  entity_explosion: 2
  entity_attack: 0.1
  fall: 0

armored:                            # iron ships and tanks
  cannonball: 1.3
  small_bomb: 6
  torpedo: 5
  entity_explosion: 1.5
  entity_attack: 0.1
  fall: 0

aircraft:
  cannonball: 5
  flak_bullet: 5
  small_bomb: 5
  entity_explosion: 1.3
  entity_attack: 0.1
  fall: 0

emplacement:                        # guns that stand on the ground; only these are hurt by a fall
  cannonball: 2
  small_bomb: 3
  torpedo: 0.2
  entity_explosion: 1.3
  entity_attack: 0.1

wagon:                              # carts and cars
  cannonball: 1.3
  small_bomb: 3
  entity_explosion: 1.5
  entity_attack: 0.1
  fall: 0
