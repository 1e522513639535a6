# A shell that opens in the air. Aim it high: if it lands before its fuse is out, no bomblets fall.
clusterbomb:
  name: "§6Cluster Shell"
  type: CLUSTER
  input: v.magma_cream
  damage: 12
  damage-type: cannonball
  radius: 5
  yield: 1
  fuse: 30                          # ticks until it opens
  amount: 8                         # bomblets
  spread: 2                         # each is thrown sideways at up to half of this, in blocks per tick
  model: {type: item, material: magma_block, small: true}
  particles:
    fuse: {particle: firework, amount: 1, spread: 0.1, speed: 0.02}
  cluster:                          # one bomblet
    damage: 12
    damage-type: cannonball
    radius: 4
    yield: 1
    model: {type: item, material: fire_charge, small: true}
    particles:
      trail: {particle: smoke, amount: 1, spread: 0, speed: 0}
