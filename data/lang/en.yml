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
  downloading: "§eVehicleFramework is downloading a Python of its own from {detail}."
  python-missing: "§cVehicleFramework cannot find or run {detail}. Correct or remove `python` in config.yml."
  python-broken: "§cVehicleFramework's Python does not work: {detail}"
  python-old: "§cVehicleFramework needs Python 3.11 or newer, which {detail} is not. Correct or remove `python` in config.yml."
  no-venv: "§cVehicleFramework's Python cannot make virtual environments. Install the system's package {detail}, or remove `python` from config.yml."
  no-venv-module: "§cVehicleFramework's Python lacks its {detail} module. Install the system's package for it, or remove `python` from config.yml."
  unknown-platform: "§cVehicleFramework has no Python to download for {detail}. Install Python 3.11 or newer, or set `python` in config.yml."
  bad-mirror: "§cVehicleFramework cannot download Python: `python-mirror` must be an http or https address, or none."
  download-failed: "§cVehicleFramework could not download Python, and will try again. Check the network, the firewall and any proxy or mirror: {detail}"
  download-wrong: "§cVehicleFramework's download of Python from {detail} does not match its pinned hash, and was discarded. Check any proxy or mirror."
  archive-unsafe: "§cVehicleFramework refuses Python's archive: its entry {detail} is not a file inside the folder."
  offline-missing: "§cVehicleFramework's offline folder lacks {detail}. Gather its files again with this jar, or remove the folder."
  offline-wrong: "§cVehicleFramework's offline/{detail} does not match its pinned hash. Copy it again."
  disk-full: "§cVehicleFramework cannot install, because the disk is full. It needs about 400 MB."
  no-writing: "§cVehicleFramework cannot install, because the server may not write to the plugin's runtime folder."
  no-execution: "§cVehicleFramework cannot install, because programs may not run in the plugin's runtime folder. Ask the host to mount it without noexec."
  install-killed: "§cVehicleFramework's installer was killed, most likely for lack of memory. Lower the server's -Xmx or -XX:MaxRAMPercentage."
  index-unreachable: "§cVehicleFramework cannot reach the package index, and will try again. Check the network, the firewall and any proxy."
  index-untrusted: "§cVehicleFramework does not trust the package index's certificate. Check the clock and the CA certificates."
  wheel-wrong: "§cVehicleFramework refuses a package that does not match its pinned hash. Check any proxy, mirror or offline folder."
  wheel-missing: "§cVehicleFramework finds no build of {detail} for this Python and system. Set `python` in config.yml to another."

help:
  title: "§6VehicleFramework §7- right-click a vehicle to get in."
  spawn: "§e/vf spawn <vehicle> §7- put a vehicle in front of you"
  give: "§e/vf give <vehicle> [player] §7- hand out a vehicle as an item"
  kill: "§e/vf kill <radius> §7- remove the vehicles around you"
  fuel: "§e/vf fuel <fuel> [amount] §7- get a fuel's item"
  engine: "§e/vf engine <engine> §7- get an engine to install"
  ammo: "§e/vf ammo [ammunition] §7- get 64 of one ammunition, or of each"
  tools: "§e/vf tools §7- get the repair, skin and destroy tools, and a blank ticket"
  list: "§e/vf list [player or *] [page] §7- list vehicles, with their ids"
  tp: "§e/vf tp <id> §7- go to a vehicle"
  remove: "§e/vf remove <id> §7- remove a vehicle, wherever it is"
  takeover: "§e/vf takeover §7- become the owner of the next vehicle that you click"
  findvehicles: "§e/vf findvehicles [page] §7- list your vehicles, and where they are"
  health: "§e/vf health <part> <percent> §7- damage or mend a part of the vehicle that you ride"
  reload: "§e/vf reload §7- read every file again"
  doctor: "§e/vf doctor §7- check this server, and print a report to share"
  keybinds: "§e/vf keybinds §7- list the keys of the vehicle that you ride"
  help: "§e/vf help §7- show this list"
  vehiclephysics: "§e/vehiclephysics §7- report on the vehicle that you ride or hold"

doctor:
  begun: "§7Checking this server. It takes a few seconds."
  busy: "§cA check is already under way."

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
  laden: "§cTake out its cargo first."
  in-distress: "§cNot while it burns or floods."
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
  WEAPON_LEFT: "turn the weapon left"
  WEAPON_RIGHT: "turn the weapon right"
  WEAPON_UP: "tilt the weapon"
  WEAPON_DOWN: "tilt the weapon the other way"
  WEAPON_SHOOT: "shoot"
  WEAPON_RELOAD: "reload"
  WEAPON_RELOAD_AND_SHOOT: "reload, or shoot"
  WEAPON_SWITCH: "next weapon"
  HORN: "horn"
  LIGHTS: "lights"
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
  eject: "§7Click to put them out."
  seat-for-mobs: "§7Click, then click a mob."
  seat-with-mob: "§7Click to let the mob out."
  more: "§fNext page"
  owner: "§7Owner: §f{owner}"
  health: "§7{component}§r§7: §f{health} / {full}"
  fuel: "§7{fuel}§r§7: §f{percent}%"
  engine: "§7Engine: §f{engine}"
  pick-up: "§fPick up"
  remove-engine: "§fTake out the engine"
  claim: "§fClaim it"
  settings: "§fSettings"
  get-out: "§cGet out"
  out-of-reach: "§cThat vehicle is out of reach."

access:
  locked: "§c{vehicle}§r§c is locked. It belongs to {owner}."
  not-yours: "§c{vehicle}§r§c belongs to {owner}."
  ejected: "§cThe owner has put you out of {vehicle}§r§c."
  ejected-wait: "§cYou were put out of this vehicle. Wait {seconds} s."
  limit: "§cYou own as many vehicles as you may: {limit}."
  not-counted: "§cYour vehicles are still being counted. Try again in a moment."

settings:
  title: "Settings of {vehicle}"
  lock: "§fOpen to all. §7Click to lock."
  unlock: "§fLocked. §7Click to open it to all."
  list: "§fAdd a player to the whitelist"
  listed: "§f{name}"
  unlist: "§7Click to take them off the whitelist."
  tickets-on: "§fPassengers need tickets. §7Click to change."
  tickets-off: "§fPassengers need no tickets. §7Click to change."
  give-up: "§cGive up ownership"
  really-give-up: "§cReally give it up. §7Anybody can then claim it."
  given-up: "§e{vehicle}§r§e has no owner now."
  claimed: "§a{vehicle}§r§a is yours."
  takeover: "§eRight-click a vehicle within {seconds} s."

whitelist:
  ask: "§eType the player's name in chat, within 30 s."
  added: "§a{name} is on the whitelist of {vehicle}§r§a."
  bad-name: "§c\"{name}\" is not a player's name."
  full: "§cThe whitelist is full, at {most} names."

tickets:
  name: "§eTicket for {vehicle}"
  stamped: "§aStamped a ticket for {vehicle}§r§a."
  needed: "§cYou need a ticket for {vehicle}§r§c."

rename:
  ask: "§eType its new name in chat, within 30 s."
  done: "§aIt is now called {vehicle}§r§a."
  bad-length: "§cA name has 1 to {most} characters."

skins:
  title: "Skins of {vehicle}"
  skin: "§f{skin}"
  worn: "§aWorn now"
  in-use: "§cIt has to be empty and landed, with its engine off."

cargo:
  left-over: "§fLeft-over cargo"

towing:
  chosen: "§eNow sneak-click the vehicle that is to tow {vehicle}§r§e."
  hitched: "§a{tower}§r§a tows {vehicle}§r§a."
  unhitched: "§aUnhitched {vehicle}§r§a."
  hitched-already: "§cOne of them is hitched already."
  too-far: "§c{vehicle}§r§c has to be within {blocks} blocks of the hitch."
  lost: "§c{vehicle}§r§c has come unhitched."

mobs:
  pick: "§eRight-click the mob, within 30 s."
  not-allowed: "§c{vehicle}§r§c does not carry that mob."
  taken: "§cThat one is with a vehicle already."
  harnessed: "§aHarnessed."
  harness-full: "§cThe harness is full."
  released: "§aLet one out of the harness."
  none-harnessed: "§cLead a horse, a donkey or a mule here to harness it."

repair:
  title: "Repairing {vehicle}"
  part: "§f{part}§r§f: {percent}%"
  hint: "§7Click to mend it. That takes {seconds} s."
  douse: "§bThrow water on {part}§r§b §7(fire: {progress}%)"
  whole: "§eThat needs no repair."
  busy: "§eYou are still at work."
  needs-mechanic: "§cAboard, only a mechanic can repair."
  moving: "§cIt has to land and slow down first."

weapons:
  manned: "§7You have {weapon}§r§7. Type §e/vf keybinds§7 for its keys."
  chosen: "§7Weapon: {weapon}"
  empty: "§c{weapon}§r§c is empty. Reload it."
  loaded-already: "§e{weapon}§r§e is not empty. Rounds left: {rounds}."
  wrong-state: "§c{weapon}§r§c cannot be reloaded here."
  no-ammunition: "§cReloading takes {count} of: {ammunition}"
  reloading: "§eReloading: {seconds}"
  loaded: "§aLoaded"
  too-shallow: "§cThis ship fires only in deep water."
  bounced: "§7It did not go through {millimetres} mm of armour."
  given: "§aHere is {count} × {ammunition}§r§7 ({item})§a."
  unknown-ammunition: "§cThere is no ammunition \"{id}\". Try: {known}"

fire:
  started: "§cFire in {part}§r§c! Douse it with the repair tool."

flooding:
  started: "§c{vehicle}§r§c is taking on water! Mend the hull or the pump."

deaths:
  explode: "§c{vehicle}§r§c has blown up."
  crash: "§c{vehicle}§r§c is going down."
  sink: "§c{vehicle}§r§c has sunk."

tools:
  given: "§a{tool}§r§7: {item}"
  names:
    repair: "§fRepair tool"
    skin: "§fSkin tool"
    destroy: "§fDestroy tool"
    ticket: "§fBlank ticket"

list:
  line: "§8{id} §f{vehicle} §7({type}) of {owner}, at §f{place}"
  nobody: "nobody"
  none: "§7No vehicles."
  more: "§7More: §e{command}"
  unknown: "§cNo vehicle has the id \"{id}\". /vf list shows the ids."
  ambiguous: "§cSeveral vehicles' ids begin with \"{id}\". Type more of it."
  world-gone: "§cIts world, {world}, is not loaded."
  failed: "§cThe database does not answer: {reason}"

remove:
  done: "§aRemoved {vehicle}§r§a."
  laden: "§c{vehicle} holds cargo, and is not loaded. Remove it as a player, and the cargo falls at your feet."

hud:
  type: "§7{type}"
  parts:
    sound: "§7{part}§r §a{percent}%"
    damaged: "§7{part}§r §e{percent}%"
    critical: "§7{part}§r §c{percent}%"
  weapon: "§7{weapon}§r§7: §f{rounds} × {ammunition}"
  weapon-empty: "§7{weapon}§r§7: §cempty"
  pump: " §7power {power}"
  burning: " §6on fire"
  fire: "§6Fire {progress}%"
  flooding: "§9Flooding {percent}%"

riding:
  way-out: "§7To get out, press §e{keys}§7."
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
  bare-throttle: "§7Throttle §f{percent}%"
  height: "§7Height §f{y}"
  flipped:
    VIEW_CONTROL: "§eKeys"
    VTOL_MODE: "§eWings"
    GEAR: "§eGear up"
    AIR_BRAKE: "§eAir brake"
  engine-starting: "§7Starting…"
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
    wings: "its engine, on its wings"
    balloon: "its engine, under its balloon"
    harness: "the animals in its harness"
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
