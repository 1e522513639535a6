# What the main gun fires. /vf ammo hands it out.
${id}_shell:
  name: "$name Shell"
  type: bullet                      # flies fast and flat; a cannonball is lobbed
  input: v.flint                    # the item that loads it
  damage: 150
  penetration-mm: 90                # it meets the target's armour
  speed: 12                         # blocks per tick
  range: 200
