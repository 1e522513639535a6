# A tracked vehicle, which turns on the spot. Its commander drives, and the turret follows their crosshair.
tank:
  name: "§2Sherman"
  model: olive                      # the default skin
  skins:
    olive:
      name: "Olive Drab"
      model: tank                   # models/tank.yml

  # The figures of an M4A4 Sherman. Source: "M4A4 Sherman tank", dday-overlord.com.
  physics:
    RealMassKg: 31600
    RealEnginePowerHp: 370
    RealMaxSpeedKmh: 40
    DriveType: TRACKED              # for grip and hill climbing
    Tank: true                      # steers with its tracks
    RealTurnRateDegPerSec: 24       # an estimate: a full turn in 15 seconds, at any speed
    RealMaxReverseSpeedKmh: 6       # an estimate
    MaxNegativeThrottle: 0.4        # 0 forbids reversing

    # Armour, as millimetres and degrees of slope, roughly a Sherman's. It meets a round's `penetration-mm`.
    ArmorFrontMm: 51 56
    ArmorSideMm: 38
    ArmorRearMm: 38 20
    ArmorTopMm: 19
    ArmorBottomMm: 13
    TurretArmorFrontMm: 76 30       # the turret is the boxes on the model's `turret` bone
    TurretArmorSideMm: 51
    TurretArmorRearMm: 51
    TurretArmorTopMm: 25

  states:
    floating:
      break: true                   # it stalls in water two blocks deep
    ground:
      terrain-follow: true
      ground-probes:                # the body tilts with the ground under these bones
        - track_front_left
        - track_front_right
        - track_back_left
        - track_back_right

  components:
    hull:
      health: 1000
      armor: armored
      role: hull_armored
      damage-chance: 1
      repair-time: 100
      vfx: [turret]
    engine:
      health: 300
      armor: armored
      role: engine_armored
      damage-chance: 0.5
      repair-time: 60
      vfx: [engine_deck]
      fuel: petrol                  # from fuel.yml
      fuel-capacity: 1200
      start-fuel: 1200
      fuel-burn-rate: 1             # per second under power, so a tank lasts 20 minutes
      sounds:
        running: {sound: minecraft:entity.minecart.riding, volume: 0.6, max-pitch: 0.7, pitched: true}

  seats:                            # kind(bone); only the captain steers
    - captain(commander)
    - passenger(hatch_left)
    - passenger(hatch_right)

  weapons:                          # a seat may have several; its rider starts with the first
    main_gun:
      name: "§e75 mm Gun"
      seat: commander
      body-bone: turret             # turns
      head-bone: barrel             # elevates
      bones: [muzzle.aim]           # the shot leaves the first bone, toward the second
      aim-mode: cursor
      aim-vector: muzzle.aim
      cursor-range: 150
      turn-rate: 0.35               # 40 degrees a second
      rotation-limits: {min-pitch: -25, max-pitch: 10}  # negative is up
      accepted-ammunition: [ap_shell, cannonball]
      reload-time: 4                # seconds
      health: 1200                  # a damaged gun turns and reloads more slowly
      damage: {bullet: 0, projectile: 0, entity_attack: 0}      # what the gun itself suffers
      animations: {shoot: [recoil]}
      data:
        velocity: 4                 # of a cannonball; an ap_shell has a speed of its own
        shoot-sounds:
          boom: {sound: minecraft:entity.generic.explode, volume: 6, pitch: 1.2}
        reload-sounds:
          breech: {sound: minecraft:block.iron_door.close, pitch: 0.6}
        particles:
          flash: {particle: flame, amount: 12, spread: 0.3, speed: 0.5}
          smoke: {particle: cloud, amount: 16, spread: 0.8, speed: 0.2}
      keybinds:
        LEFT_CLICK: WEAPON_SHOOT
        RIGHT_CLICK: WEAPON_RELOAD  # from the inventory
        SWAP: WEAPON_SWITCH
    coaxial_gun:                    # on the same bones, so it points where the main gun does
      template: gun_turret          # from templates/weapons; the keys here overrule it
      seat: commander
      body-bone: turret
      head-bone: barrel
      bones: [coaxial.coaxial_aim]
      aim-vector: coaxial.coaxial_aim
      turn-rate: 0.35
      rotation-limits: {min-pitch: -25, max-pitch: 10}
      health: 1200
      keybinds:
        SPACE: NONE                 # the template fires with space, which is the brake here
        SWAP: WEAPON_SWITCH

  utilities:
    lights:
      headlamps: {vector: lamps.beam, power: 10}

  death:
    template: explode_medium
