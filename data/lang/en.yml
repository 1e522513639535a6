# Every message that the plugin shows. A key that you leave out keeps its built-in text.

# Said by the jar itself, while the core cannot answer.
shim:
  installing: "§eVehicleFramework is installing its Python packages. This takes a minute, once."
  starting: "§eVehicleFramework is starting."
  restarting: "§eVehicleFramework's core stopped, and is restarting. Vehicles hold still until it is back."
  no-python: "§cVehicleFramework needs Python 3.11 or newer: {detail}. Install it, or set `python` in config.yml, then restart the server."
  install-failed: "§cVehicleFramework could not install its Python packages, and will try again: {detail}"
  halted: "§cVehicleFramework is disabled: {detail}"
  busy: "§cVehicles are not responding. Try again in a moment."

help:
  title: "§6VehicleFramework §7- right-click a vehicle to get in."
  spawn: "§e/vf spawn <vehicle> §7- put a vehicle in front of you"
  kill: "§e/vf kill <radius> §7- remove the vehicles around you"
  fuel: "§e/vf fuel <fuel> [amount] §7- get a fuel's item"
  reload: "§e/vf reload §7- read every file again"
  keybinds: "§e/vf keybinds §7- list the keys of the vehicle that you ride"
  help: "§e/vf help §7- show this list"
  vehiclephysics: "§e/vehiclephysics §7- report on the vehicle that you ride"

command:
  unknown: "§cThere is no /vf {name}. Type /vf for the list."
  not-permitted: "§cYou need the permission {permission}."
  players-only: "§cOnly a player can do that."
  not-riding: "§cGet into a vehicle first."
  bad-number: "§c\"{text}\" is not a number from 1 to {most}."

spawn:
  done: "§aSpawned {vehicle}§r§a. Right-click it to get in."
  unknown: "§cThere is no vehicle \"{id}\". Try: {known}"
  no-room: "§cThere is no room for {vehicle}§r§c here."
  refused: "§cAnother plugin does not allow {vehicle}§r§c here."

kill:
  done: "§aVehicles removed within {radius} blocks: {count}."
  spared: "§eVehicles left alone because they are not yours: {count}."

fuel:
  given: "§aHere is {count} × {fuel}§r§a. Right-click a vehicle with it."
  unknown: "§cThere is no fuel \"{id}\". Try: {known}"

reload:
  done: "§aReloaded. Vehicle types: {vehicles}; warnings: {warnings}."
  done-with-errors: "§eReloaded. Vehicle types: {vehicles}; errors: {errors}; warnings: {warnings}. What has errors keeps its last good version."
  error: "§c{problem}"
  warning: "§e{problem}"
  more: "§7The server's log has {count} more."

keybinds:
  title: "§6Keys of {vehicle}"
  line: "§e{keys} §7- {action}"

actions:
  THROTTLE_UP: "throttle up"
  THROTTLE_DOWN: "throttle down"
  FORWARD: "accelerate"
  BACKWARD: "slow down, then reverse"
  BRAKE: "brake"
  TURN_LEFT: "turn left"
  TURN_RIGHT: "turn right"
  SEAT_SELECTION: "change seats, or get out"

seats:
  captain: "drives"
  mechanic: "mechanic"
  passenger: "passenger"
  gunner: "gunner"
  entity: "mob"

menu:
  title: "{vehicle}"
  seat: "§f{seat} §7({role})"
  seat-free: "§aFree"
  seat-taken: "§eTaken by {player}"
  seat-for-mobs: "§7Not for players"
  more-seats: "§fMore seats"
  owner: "§7Owner: §f{owner}"
  health: "§7{component}§r§7: §f{health} / {full}"
  fuel: "§7{fuel}§r§7: §f{percent}%"
  lock: "§fOpen to all. §7Click to lock."
  unlock: "§fLocked. §7Click to open it to all."
  get-out: "§cGet out"
  out-of-reach: "§cThat vehicle is out of reach."

access:
  locked: "§c{vehicle}§r§c is locked. It belongs to {owner}."

riding:
  seat-taken: "§cThat seat is not free."
  get-out-first: "§cGet out of your vehicle first."
  mount-refused: "§cYou cannot get in here."
  teleport-refused: "§eAnother plugin would not let you be moved, so you got out where you sat."
  seat-gone: "§eYour seat was removed from this vehicle."
  type-gone: "§e{vehicle}§r§e is no longer defined. It is kept, and returns with its file."

engine:
  no-fuel: "§cThe tank is empty. Right-click {vehicle}§r§c with {fuel}§r§c."
  ran-dry: "§cOut of fuel."
  start-failed: "§eThe damaged engine does not catch."

refuel:
  done: "§a{fuel}§r§a: {level} / {capacity}"
  full: "§eThe tank is full."
  wrong-fuel: "§c{vehicle}§r§c runs on {fuel}§r§c."
  wrong-state: "§c{vehicle}§r§c cannot be refuelled here."
  throttled: "§cClose the throttle before refuelling."

readout:
  speed: "§f{speed} §7km/h"
  gear: "§7Gear §f{gear}"
  throttle: "§7{label} §f{percent}%"
  engine-off: "§7Engine off"
  fuel: "§7Fuel §f{percent}%"
  separator: " §8| "

physics:
  title: "§6Physics of {vehicle}§r§6 ({id})"
  mode: "§7Mode: §f{mode}§7; speed scale: §f{scale}"
  modes:
    legacy: "Legacy"
    overrides: "Legacy + real-world overrides"
    real: "Real-world derived"
  forced-legacy: "§eThe server's forceLegacyVehiclePhysics is on."
  authored: "§7  {key} §f{value}"
  profile-complete: "§7Ground profile: §fcomplete"
  profile-incomplete: "§7Ground profile: §fmissing {keys}"
  propulsion: "§7Driven by: §f{source}"
  sources:
    none: "nothing"
    engine: "its engine's speed and throttle"
    geared_engine: "its gears' speeds and throttles"
    real: "power against resistance"
    legacy: "MaxThrottle"
    pushed: "its crew, at PushSpeedKmh"
  power: "§7Mass (kg): §f{mass}§7; power (kW): §f{power}§7; kW per kg: §f{ratio}"
  speed: "§7Top speed (km/h): §f{top}§7; in blocks per tick: §f{blocks}§7; in reverse (km/h): §f{reverse}"
  drive: "§7Drive type: §f{drive}"
  drive-inferred: "§7Drive type: §f{drive} (inferred)"
  climbing: "§7Step height: §f{step}§7; steepest slope at full speed (°): §f{slope}"
  limit: "§7Speed limit (km/h): §f{limit}"
  size: "§7Length × width × height (m): §f{length} × {width} × {height}"
  wheels: "§7Wheelbase (m): §f{wheelbase}§7; track (m): §f{track}"
  health: "§7Health: §f{total}"
  health-normalized: "§7Health, from its mass: §f{total}"
  component: "§7  {component}§r§7: §f{health}"
  unknown: "n/a"
