# Each fuel stands under its id, which an engine names with its `fuel` key.
# Right-click a vehicle with the item to refuel it. /vf fuel hands the item out.

petrol:
  name: "#e0a030Petrol"
  item: v.blaze_powder            # v. and a vanilla material
  amount: 100                     # units that one item adds to the tank
  sound: minecraft:item.bucket.empty
