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
  give: "§e/vf give <vehicle> [player] §7- hand out a vehicle as an item"
  kill: "§e/vf kill <radius> §7- remove the vehicles around you"
  fuel: "§e/vf fuel <fuel> [amount] §7- get a fuel's item"
  engine: "§e/vf engine <engine> §7- get an engine to install"
  health: "§e/vf health <part> <percent> §7- damage or mend a part of the vehicle that you ride"
  reload: "§e/vf reload §7- read every file again"
  keybinds: "§e/vf keybinds §7- list the keys of the vehicle that you ride"
  help: "§e/vf help §7- show this list"
  vehiclephysics: "§e/vehiclephysics §7- report on the vehicle that you ride or hold"

command:
  unknown: "§cThere is no /vf {name}. Type /vf for the list."
  not-permitted: "§cYou need the permission {permission}."
  players-only: "§cOnly a player can do that."
  not-riding: "§cGet into a vehicle first."
  bad-number: "§c\"{text}\" is not a number from {least} to {most}."
  nothing-to-report: "§cRide a vehicle, or hold one."

spawn:
  done: "§aSpawned {vehicle}§r§a. Right-click it to get in."
  unknown: "§cThere is no vehicle \"{id}\". Try: {known}"
  no-room: "§cThere is no room for {vehicle}§r§c here."
  refused: "§cAnother plugin does not allow {vehicle}§r§c here."
  needs-water: "§c{vehicle}§r§c needs open water in front of you."
  needs-land: "§c{vehicle}§r§c needs dry land."

give:
  done: "§aGave {vehicle}§r§a to {player}. A right click puts it down."
  no-player: "§cNobody called \"{name}\" is online."

carrying:
  picked-up: "§aPicked up {vehicle}§r§a."
  occupied: "§cSomebody is aboard."
  moving: "§cIt has to stand still."
  type-gone: "§cThis vehicle is no longer defined. Keep it until its file is back."

health:
  done: "§a{part}§r§a is at {percent}%."
  unknown: "§cThis vehicle has no \"{part}\". Try: {known}"

engine-part:
  tooltip: "§7Power: §f× {factor}"
  given: "§aHere is {engine}§r§a. Right-click your vehicle with it."
  unknown: "§cThere is no engine \"{id}\". Try: {known}"
  installed: "§aInstalled {engine}§r§a."
  removed: "§aThe standard engine is back in."
  gone: "§cThis engine is no longer defined."
  does-not-fit: "§c{vehicle}§r§c takes no other engine."
  running: "§cStop, and close the throttle first."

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
  BACKWARD: "slow down, or reverse"
  BRAKE: "brake"
  TURN_LEFT: "turn left"
  TURN_RIGHT: "turn right"
  TURN_LEFT_LOCAL: "rudder left"
  TURN_RIGHT_LOCAL: "rudder right"
  PITCH_UP: "nose up"
  PITCH_DOWN: "nose down"
  ROLL_LEFT: "bank left"
  ROLL_RIGHT: "bank right"
  UP: "up"
  DOWN: "down"
  VIEW_CONTROL: "fly by view, or by keys alone"
  VTOL_MODE: "hover, or fly on the wings"
  GEAR: "landing gear"
  AIR_BRAKE: "air brake"
  SEAT_SELECTION: "change seats, or get out"

flying:
  by-view: "§7It flies where you look. Type §e/vf keybinds§7 for the keys."
  by-keys: "§7It flies by keys alone. Type §e/vf keybinds§7 for them."
  gear-stays-down: "§cThe gear stays down until you are flying."

switches:
  VIEW_CONTROL-on: "§7Flying by view."
  VIEW_CONTROL-off: "§7Flying by keys alone."
  VTOL_MODE-on: "§7Flying on the wings."
  VTOL_MODE-off: "§7Hovering."
  GEAR-on: "§7Gear down."
  GEAR-off: "§7Gear up."
  AIR_BRAKE-on: "§7Air brake out."
  AIR_BRAKE-off: "§7Air brake in."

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
  engine: "§7Engine: §f{engine}"
  pick-up: "§fPick up"
  remove-engine: "§fTake out the engine"
  lock: "§fOpen to all. §7Click to lock."
  unlock: "§fLocked. §7Click to open it to all."
  get-out: "§cGet out"
  out-of-reach: "§cThat vehicle is out of reach."

access:
  locked: "§c{vehicle}§r§c is locked. It belongs to {owner}."
  not-yours: "§c{vehicle}§r§c belongs to {owner}."

riding:
  way-out: "§7To get out, press §e{keys}§7."
  seat-taken: "§cThat seat is not free."
  get-out-first: "§cGet out of your vehicle first."
  mount-refused: "§cYou cannot get in here."
  teleport-refused: "§eAnother plugin would not let you be moved, so you got out where you sat."
  seat-gone: "§eYour seat was removed from this vehicle."
  wrecked: "§c{vehicle}§r§c has sunk."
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
  bare-throttle: "§7Throttle §f{percent}%"
  height: "§7Height §f{y}"
  flipped:
    VIEW_CONTROL: "§eKeys"
    VTOL_MODE: "§eWings"
    GEAR: "§eGear up"
    AIR_BRAKE: "§eAir brake"
  engine-off: "§7Engine off"
  fuel: "§7Fuel §f{percent}%"
  separator: " §8| "

tooltip:
  row: "§7{label}: §f{value}"
  labels:
    physics: "Physics"
    mass: "Mass (kg)"
    power: "Engine Power (kW)"
    thrust: "Engine Thrust (kN)"
    top-speed: "Max Speed (km/h)"
    reverse-speed: "Max Reverse Speed (km/h)"
    turn-rate: "Turn Rate (°/s)"
    wing-span: "Wing Span (m)"
    wing-area: "Wing Area (m²)"
    rotor: "Rotor Diameter (m)"
    climb-rate: "Climb Rate (m/s)"
    least-speed: "Minimum Flight Speed (km/h)"
    trim: "Control Trim (yaw / pitch / roll)"
    draft: "Draft (m)"
    max-throttle: "Max Throttle"
    max-reverse-throttle: "Max Reverse Throttle"
    drag: "Drag"
    acceleration: "Acceleration Model"
    drive: "Drive Type"
  accelerations:
    fixed: "Legacy fixed"
    by-mass: "Legacy, by mass"
  drives:
    RWD: "Rear wheel drive"
    FWD: "Front wheel drive"
    AWD: "All wheel drive"
    TRACKED: "Tracked"
    MARINE: "Marine"
  inferred: "{drive} (inferred)"
  scaled: "§eSpeeds scaled to {scale}x by the server config"

physics:
  title: "§6Physics of {vehicle}§r§6 ({id})"
  mode: "§7Mode: §f{mode}§7; category: §f{category}"
  modes:
    legacy: "Legacy"
    overrides: "Legacy + real-world overrides"
    real: "Real-world derived"
  categories:
    ground: "ground"
    aircraft: "aircraft"
    other: "other"
  scales: "§7Speed scale: §f{scale}§7 (the server's: ground {ground}, aircraft {plane})"
  forced-legacy: "§eThe server forces legacy physics on its class."
  authored: "§7  {key} §f{value}"
  profiles:
    ground: "Ground"
    aircraft: "Aircraft"
    marine: "Marine"
  profile-complete: "§7{profile} profile: §fcomplete"
  profile-incomplete: "§7{profile} profile: §fmissing {keys}"
  profile-of-another-category: "§7{profile} profile: not for this category"
  propulsion: "§7Driven by: §f{source}§7; engine speed: §f{engine}"
  sources:
    none: "nothing"
    engine: "its engine's speed and throttle"
    geared_engine: "its gears' speeds and throttles"
    real: "power against resistance"
    legacy: "MaxThrottle"
    pushed: "its crew, at PushSpeedKmh"
    marine: "power against the water's resistance"
    mecha: "its legs"
    fixed_wing: "thrust against drag"
    legacy_plane: "MaxThrottle, in the legacy flight model"
    helicopter: "its rotor"
    vtol: "its rotor when hovering, or else as a plane"
    six_dof: "MaxSpeed, in any direction"
  power: "§7Mass (kg): §f{mass}§7; power (kW): §f{power}§7; kW per kg: §f{ratio}"
  speed: "§7Top speed (km/h): §f{top}§7; in blocks per tick: §f{blocks}§7; in reverse (km/h): §f{reverse}"
  thrust: "§7Thrust to weight: §f{thrust}§7; rotor lift to weight: §f{lift}§7; climb (m/s): §f{climb}"
  wing: "§7Wing loading (kg/m²): §f{loading}§7; roll inertia factor: §f{inertia}"
  reference: "§7Reference speed (km/h): §f{kmh}§7; in m/s: §f{ms}"
  drive: "§7Drive type: §f{drive}"
  drive-inferred: "§7Drive type: §f{drive} (inferred)"
  climbing: "§7Step height: §f{step}§7; steepest slope at full speed (°): §f{slope}"
  flotation: "§7Draft (m): §f{draft}§7; buoyancy: §f{buoyancy}"
  limit: "§7Speed limit (km/h): §f{limit}§7; safety clamp (blocks per tick): §f{clamp}§7; wheel look-ahead: §f{ahead}"
  size: "§7Length × width × height (m): §f{length} × {width} × {height}"
  wheels: "§7Wheelbase (m): §f{wheelbase}§7; track (m): §f{track}"
  plate: "§7  {key}: §f{thickness} mm"
  sloped-plate: "§7  {key}: §f{thickness} mm at {slope}°"
  health: "§7Health: §f{total}"
  health-normalized: "§7Health, from its mass: §f{total}"
  health-needs-mass: "§eUseRealisticVehicleHealth needs RealMassKg."
  component: "§7  {component}§r§7: §f{health}"
  unknown: "n/a"
