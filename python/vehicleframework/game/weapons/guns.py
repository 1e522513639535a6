"""A weapon as its blueprint has it, and what one vehicle has in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from vehicleframework.content.ammunition import Ammunition
from vehicleframework.content.controls import Action, Input
from vehicleframework.content.model import Model
from vehicleframework.content.weapons import Weapon
from vehicleframework.physics.gunnery.mount import Mount
from vehicleframework.physics.gunnery.rounds import Round

USUAL_KEYS = {
    Input.LEFT_CLICK: Action.WEAPON_SHOOT,
    Input.RIGHT_CLICK: Action.WEAPON_RELOAD,
    Input.HOTBAR_4: Action.WEAPON_SWITCH,
}


@dataclass(frozen=True, slots=True)
class Gun:
    id: str
    weapon: Weapon
    mount: Mount
    ammunition: Mapping[str, Ammunition]
    rounds: Mapping[str, Round]
    """By ammunition, with the weapon's overrides laid over it."""

    @classmethod
    def of(cls, id: str, weapon: Weapon, model: Model, defined: Mapping[str, Ammunition]) -> Self:
        ammunition = {name: defined[name] for name in weapon.accepted_ammunition}
        rounds = {name: Round.of(weapon, each) for name, each in ammunition.items()}
        return cls(id, weapon, Mount.of(weapon, model), ammunition, rounds)

    @property
    def keybinds(self) -> Mapping[Input, Action]:
        return self.weapon.keybinds or USUAL_KEYS

    @property
    def hinges(self) -> tuple[str, str]:
        """Keys of `Vehicle.hinges`. Weapons that share a bone, as coaxial ones do, share its angle."""
        return f"body {self.mount.body.bone}", f"head {self.mount.head.bone}"


@dataclass(slots=True)
class Breech:
    ammunition: str | None = None
    rounds: int = 0
    fired: int = 0
    """Counts shots, so that the muzzles take turns."""
    fetching: bool = False
    """Ammunition is on its way from the gunner."""
    loaded_at: int = 0
    cool_at: int = 0
