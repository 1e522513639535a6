# Engines that a player installs in a vehicle with a physics section. Each stands under its id.

worn_engine:
  name: "§7Worn Engine"
  item: v.furnace                 # its look: v. and a vanilla material
  engine-speed: 0.8               # multiplies the vehicle's power

tuned_engine:
  name: "§eTuned Engine"
  item: v.piston
  engine-speed: 1.25

racing_engine:
  name: "§6Racing Engine"
  item: v.blast_furnace
  engine-speed: 1.6
