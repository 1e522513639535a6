# An emplacement: a vehicle that cannot move, with a gun that follows its gunner's crosshair.
aa_gun:
  name: "§7Anti-Aircraft Gun"
  model: sand                       # the default skin
  skins:
    sand:
      name: "Desert Sand"
      model: aa_gun                 # models/aa_gun.yml

  behaviour:
    rotator: body
    vector: body.body               # the same bone twice points nowhere, so it stays put

  states:
    ground:
      keybinds:
        SHIFT: SEAT_SELECTION

  components:
    hull:
      health: 120
      armor: emplacement
      role: hull_emplacement
      damage-chance: 1
      repair-time: 80
      vfx: [turret]

  seats:
    - captain(gunner)               # its bone is a child of the turret, so it turns with the gun

  weapons:
    twin_guns:
      template: autocannon          # from templates/weapons; the keys here overrule it
      seat: gunner
      body-bone: turret             # turns
      head-bone: cradle             # elevates
      aim-mode: cursor              # in place of the template's W, A, S and D
      aim-vector: muzzle_left.aim_left
      cursor-range: 120             # how far off it aims when the crosshair is on open sky
      turn-rate: 0.9
      health: 150
      cooldown: 6                   # ticks between shots
      bones:                        # they fire in turn, and each takes one item to load
        - muzzle_left.aim_left
        - muzzle_right.aim_right
      animations:
        shoot: [recoil_left, recoil_right]              # one for each muzzle

  death:
    template: explode_small
