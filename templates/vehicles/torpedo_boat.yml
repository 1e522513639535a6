# A boat. It is 24 blocks long, and needs open water at least 2 blocks deep.
torpedo_boat:
  name: "§7PT Boat"
  model: grey                       # the default skin
  skins:
    grey:
      name: "Navy Grey"
      model: torpedo_boat           # models/torpedo_boat.yml

  # The figures of an Elco 80-foot PT boat. Source: "ELCO PT Boat (Patrol Torpedo)", militaryfactory.com.
  physics:
    Boat: true                      # floats, and is placed on water
    DriveType: MARINE
    RealDisplacementLongTons: 56    # the source says tons; long tons are assumed
    RealEnginePowerHp: 4500         # three Packards of 1,500; the source gives 1,200 to 1,850 each
    RealMaxSpeedKn: 41
    RealDraftM: 1.07
    RealTurnRateDegPerSec: 40       # chosen for play: at top speed, a turning radius of 30 blocks
    RealMaxReverseSpeedKn: 8        # an estimate
    MaxNegativeThrottle: 0.4        # 0 forbids going astern

  components:
    hull:
      health: 800
      armor: wooden
      role: hull_wood
      damage-chance: 1
      repair-time: 100
      vfx: [foredeck, cabin]
      sinkable: true                # once holed, it floods
    engine:
      health: 300
      armor: wooden
      role: engine_wood
      damage-chance: 0.5
      repair-time: 60
      vfx: [engine_room]
      fuel: petrol                  # from fuel.yml
      fuel-capacity: 1200
      start-fuel: 1200
      fuel-burn-rate: 1             # per second under power, so a tank lasts 20 minutes
      sounds:
        running: {sound: minecraft:entity.minecart.riding, volume: 0.6, max-pitch: 0.9, pitched: true}

  seats:                            # kind(bone); only the captain steers
    - captain(helm)
    - gunner(bow_gunner)
    - passenger(bridge)
    - passenger(tub_front)
    - passenger(tub_back)
    - passenger(stern)

  weapons:
    torpedoes:
      name: "§bTorpedo Tubes"
      seat: helm
      fixed: true                   # aimed with the whole boat
      bones:                        # they fire in turn, and each takes one item to load
        - tube_left.aim_left
        - tube_right.aim_right
      accepted-ammunition: [torpedo]
      health: 600                   # a damaged weapon reloads more slowly
      reload-time: 10               # seconds
      cooldown: 30                  # ticks between shots
      data:
        velocity: 2.5               # blocks per tick, so that it clears the bow at full speed
        shoot-sounds:
          air: {sound: minecraft:entity.breeze.shoot, volume: 3, pitch: 0.5}
        reload-sounds:
          shut: {sound: minecraft:block.iron_door.close, pitch: 0.6}
        particles:
          air: {particle: cloud, amount: 12, spread: 0.5, speed: 0.2}
      keybinds:
        LEFT_CLICK: WEAPON_SHOOT
        RIGHT_CLICK: WEAPON_RELOAD  # from the inventory
    bow_gun:
      template: gun_turret          # from templates/weapons, which gives its aim, ammunition and keys
      seat: bow_gunner
      body-bone: turret             # turns
      head-bone: barrel             # elevates
      bones: [muzzle.aim]
      aim-vector: muzzle.aim
      health: 600
      rotation-limits: {min-yaw: -150, max-yaw: 150}    # so that it spares the bridge

  utilities:
    horn: {sound: minecraft:item.goat_horn.sound.0, volume: 6, pitch: 1.3}
    lights:
      searchlight: {vector: lamp.beam, power: 15}

  death:
    template: ship
