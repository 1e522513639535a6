# How a vehicle is wrecked. A vehicle names one with `death.template`, and may add to it or overrule it.
# A kind of death that is not defined never happens: only a vehicle with `sink` can sink.

explode_small:
  explode:
    fragments: 4                    # burning pieces, which set fire to vehicles that they hit
    duration: 320                   # ticks until the wreck is gone
    sounds:
      blast: {sound: minecraft:entity.generic.explode, volume: 4, pitch: 1.1}

explode_medium:
  explode:
    fragments: 10
    duration: 320
    sounds:
      blast: {sound: minecraft:entity.generic.explode, volume: 6, pitch: 0.8}

explode_large:
  explode:
    fragments: 30
    duration: 320
    sounds:
      blast: {sound: minecraft:entity.generic.explode, volume: 8, pitch: 0.5}
      echo: {sound: minecraft:entity.firework_rocket.large_blast_far, volume: 8, pitch: 0.5}

ship:
  explode:
    fragments: 30
    duration: 320
    sounds:
      blast: {sound: minecraft:entity.generic.explode, volume: 8, pitch: 0.5}
      spray: {sound: minecraft:entity.player.splash.high_speed, volume: 4, pitch: 0.5}
  sink:
    duration: 320
    sounds:
      bell: {sound: minecraft:block.bell.use, volume: 4, pitch: 0.6}
      water: {sound: minecraft:block.bubble_column.whirlpool_inside, volume: 4, pitch: 0.5}
