# Each fuel stands under its id, which an engine names with its `fuel` key.
# Right-click a vehicle with the item to refuel it. /vf fuel hands the item out.

petrol:
  name: "#e0a030Petrol"
  item: v.blaze_powder            # v. and a vanilla material
  amount: 100                     # units that one item adds to the tank
  sound: minecraft:item.bucket.empty

coal:
  name: "§7Coal"
  item: v.coal
  amount: 60
  refuel-while-running: true      # it can be stoked under way
  sound: minecraft:item.firecharge.use
  sound-volume: 0.6
