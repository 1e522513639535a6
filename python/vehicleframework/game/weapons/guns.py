"""A weapon as its blueprint has it, and what one vehicle has in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from vehicleframework.content.ammunition import Ammunition
from vehicleframework.content.controls import Action, Input
from vehicleframework.content.model import Model
from vehicleframework.content.vehicle import Seat, SeatKind, VehicleType
from vehicleframework.content.weapons import Weapon
from vehicleframework.physics.gunnery.armour import TURRET
from vehicleframework.physics.gunnery.mount import Mount
from vehicleframework.physics.gunnery.rounds import Round

SWITCH_KEY = Input.HOTBAR_4
_TRIGGER_KEYS = {
    Input.LEFT_CLICK: Action.WEAPON_SHOOT,
    Input.RIGHT_CLICK: Action.WEAPON_RELOAD,
    Input.SHIFT_LEFT_CLICK: Action.WEAPON_SHOOT,  # A pilot holds sneak to dive.
    Input.SHIFT_RIGHT_CLICK: Action.WEAPON_RELOAD,
}
_AIMING_KEYS = {
    Input.W: Action.WEAPON_DOWN,  # The negative turn, which raises a barrel that points forward.
    Input.S: Action.WEAPON_UP,
    Input.A: Action.WEAPON_LEFT,
    Input.D: Action.WEAPON_RIGHT,
}


@dataclass(frozen=True)
class Gun:
    id: str
    weapon: Weapon
    mount: Mount
    ammunition: Mapping[str, Ammunition]
    rounds: Mapping[str, Round]
    """By ammunition, with the weapon's overrides laid over it."""
    keybinds: Mapping[Input, Action]

    @cached_property
    def hinges(self) -> tuple[str, str]:
        """Keys of `Vehicle.hinges`. Weapons that share a bone, as coaxial ones do, share its angle."""
        return f"body {self.mount.body.bone}", f"head {self.mount.head.bone}"

    def actions(self, inputs: Iterable[Input]) -> set[Action]:
        return {self.keybinds[key] for key in inputs if key in self.keybinds}


@dataclass(slots=True)
class Breech:
    ammunition: str | None = None
    rounds: int = 0
    fired: int = 0
    """Counts shots, so that the muzzles take turns."""
    fetching: bool = False
    """Ammunition is on its way from the gunner."""
    wait_s: int = 0
    """What is left of its reload. Unlike the tick `loaded_at`, this outlasts the clock."""
    loaded_at: int = 0
    cool_at: int = 0
    asked_at: int | None = None
    """When other plugins were last asked about a shot."""


def guns_of(vehicle: VehicleType, model: Model, defined: Mapping[str, Ammunition]) -> dict[str, Gun]:
    guns = {}
    for id, weapon in vehicle.weapons.items():
        ammunition = {name: defined[name] for name in weapon.accepted_ammunition}
        rounds = {name: Round.of(weapon, each) for name, each in ammunition.items()}
        guns[id] = Gun(id, weapon, Mount.of(weapon, model), ammunition, rounds, _keybinds(vehicle, weapon))
    return guns


def turret_hinge(guns: Iterable[Gun]) -> str | None:
    """That of the weapon on the `turret` bone, or else of the first that turns."""
    turning = sorted(
        (gun for gun in guns if gun.mount.body.bone), key=lambda gun: gun.mount.body.bone != TURRET
    )
    return turning[0].hinges[0] if turning else None


def _keybinds(vehicle: VehicleType, weapon: Weapon) -> Mapping[Input, Action]:
    """A captain's W, A, S and D are for driving. Nobody is left without a key to their next weapon."""
    drives = Seat(SeatKind.CAPTAIN, weapon.seat) in vehicle.seats
    keybinds = weapon.keybinds or (_TRIGGER_KEYS if drives else _AIMING_KEYS | _TRIGGER_KEYS)
    alone = sum(other.seat == weapon.seat for other in vehicle.weapons.values()) == 1
    if alone or Action.WEAPON_SWITCH in keybinds.values():
        return keybinds
    return {SWITCH_KEY: Action.WEAPON_SWITCH, **keybinds}
