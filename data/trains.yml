# Railway track and trains. Lengths are in blocks, and angles in degrees.
# An item is v.<material>, m.<type>.<id> for MMOItems, or ia.<namespace>:<id> for ItemsAdder.

# A vanilla item is a track tool only while its holder sneaks. Otherwise it digs as ever.
item-layer: v.iron_shovel        # Left-click a start, right-click an end. Right-click broken track to mend it.
item-remover: v.iron_pickaxe     # Right-click track to take it up.
item-junction: v.diamond_shovel  # Right-click track to start a branch, or a junction to throw its lever.
item-recorder: v.clock

# What each block of track costs in survival. "" makes it free.
item-track: v.rail

# Track is drawn with vanilla blocks, unless you name item models: 1, 2 and 3 blocks long, and a lever.
# item-small: ia.example:track_small
# item-medium: ia.example:track_medium
# item-large: ia.example:track_large
# item-switch: ia.example:railroad_switch
display-y-offset: 0.5
vehicle-y-offset: 0.5
resync-chunks-per-tick: 2   # How many chunks are drawn in one tick, as they load or after a reload.

min-lay-distance: 8
join-distance: 1.5          # A click this near to the end of a track continues it.
snap-distance: 3            # A locomotive this near takes to the track.
max-turn-degrees: 35        # In one stroke.
desired-grade-degrees: 6
max-grade-degrees: 10
place-keepout-radius: 1.5   # No block may be placed this near to the middle of the track. 0 allows all.

min-junction-spacing: 16
max-junction-length: 32     # Of a branch's first stroke.
junction-arm-distance: 16   # How far ahead a captain can throw a lever.

# Where a junction's lever stands, and how it turns.
switch:
  offset-along: -1.2
  offset-out: 2.4
  offset-y: 0
  yaw-inward: 90
  throw-degrees: 90
  throw-degrees-per-second: 90

# Under a rolling train.
fx:
  particle: block
  particle-block: gravel
  count: 2
  width: 2
  extra: 0.05
  y-offset: 0.4
  sound: minecraft:block.chain.step
  sound-volume: 0.4
  sound-pitch: 0.6
  sound-interval-blocks: 2.5

# While track is laid. In survival it appears one block at a time; interval-ticks 0 shows it at once.
build:
  interval-ticks: 4
  swing: true
  particle: block
  particle-block: gravel
  count: 8
  width: 2
  extra: 0.05
  y-offset: 0.4
  sound: minecraft:block.gravel.place
  sound-volume: 0.7
  sound-pitch: 1.0
  sound-2: minecraft:block.metal.place
  sound-2-volume: 0.7
  sound-2-pitch: 1.4

# Writes each edit of the track to logs/track.log, and to the server's log.
debug-logging: false
