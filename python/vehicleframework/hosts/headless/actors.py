"""What a player does and sees in the headless world."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Self

from vehicleframework.content.text import plain
from vehicleframework.geometry.rotations import rotate, yaw_of
from vehicleframework.hosts.headless.creatures import Animal
from vehicleframework.hosts.headless.shim import Avatar
from vehicleframework.protocol.cargo import Stacks
from vehicleframework.protocol.creatures import MobPicked
from vehicleframework.protocol.events import (
    ButtonPressed,
    CommandTyped,
    Event,
    ItemUsed,
    KeysChanged,
    MenuClicked,
    PlayerLeft,
    TextTyped,
    VehicleClicked,
    ViewChanged,
)
from vehicleframework.protocol.harm import VehicleStruck
from vehicleframework.protocol.values import Item, Key

if TYPE_CHECKING:
    from vehicleframework.hosts.headless.world import HeadlessWorld

ANSWER_TICKS = 10
"""Enough for an action to pass through the shim and the database, and be confirmed."""


class Point(NamedTuple):
    x: float
    y: float
    z: float


@dataclass(frozen=True, slots=True)
class SeenVehicle:
    """A vehicle by its entities, rather than by what the core believes."""

    world: "HeadlessWorld"
    uuid: str

    @property
    def drawn(self) -> bool:
        return self.uuid in self.world.shim.bodies

    @property
    def position(self) -> Point:
        return Point(*map(float, self.world.shim.bodies[self.uuid].pose.position))

    @property
    def nose(self) -> Point:
        return Point(*map(float, rotate(self.world.shim.bodies[self.uuid].pose.attitude, (0.0, 0.0, 1.0))))

    @property
    def yaw(self) -> float:
        return yaw_of(self.world.shim.bodies[self.uuid].pose.attitude)


@dataclass(frozen=True, slots=True)
class Player:
    world: "HeadlessWorld"
    avatar: Avatar

    @property
    def position(self) -> Point:
        return Point(*self.avatar.place.position)

    @property
    def seat(self) -> str | None:
        rider = self.world.shim.riders.get(self.avatar.uuid)
        return rider.seat if rider else None

    @property
    def chat(self) -> list[str]:
        return [plain(line) for line in self.avatar.chat]

    @property
    def permissions(self) -> frozenset[str]:
        return self.avatar.permissions | (self.world.shim.granted - self.avatar.denied)

    @property
    def tags(self) -> frozenset[str]:
        return frozenset(item.tag for item in +self.avatar.inventory if item.tag)

    @property
    def buttons(self) -> list[str]:
        return (
            [plain(button.item.name or "") for button in self.avatar.menu.buttons] if self.avatar.menu else []
        )

    @property
    def sidebar(self) -> list[str]:
        return [plain(line) for line in self.avatar.hud.lines] if self.avatar.hud else []

    @property
    def window(self) -> Stacks | None:
        cargo = self.world.shim.cargo
        return cargo.seen_by(self.avatar.uuid) if self.avatar.uuid in cargo.windows else None

    def type(self, line: str) -> list[str]:
        """Runs a command, and returns the answer."""
        command, *arguments = line.removeprefix("/").split(" ")
        avatar, before = self.avatar, len(self.avatar.chat)
        hands = (avatar.hand,) if avatar.hand else ()
        typed = CommandTyped(avatar.uuid, command, tuple(arguments), self.permissions, avatar.place, hands)
        self.world.shim.events.append(typed)
        self.world.tick(ANSWER_TICKS)
        return self.chat[before:]

    def click(self, vehicle: SeenVehicle, ticks: int = ANSWER_TICKS, *, sneaking: bool = False) -> Self:
        avatar, animals = self.avatar, self.world.shim.creatures.animals
        led = tuple(animals[each].mob for each in avatar.led if not animals[each].hold)
        click = VehicleClicked(
            avatar.uuid, vehicle.uuid, avatar.hand, self.permissions, self.tags, sneaking, led
        )
        return self._do(click, ticks)

    def wield(self, item: str | Item | None, amount: int = 1) -> Self:
        """Conjures it up into the main hand."""
        self.avatar.hand = Item(item) if isinstance(item, str) else item
        if self.avatar.hand:
            self.avatar.inventory[self.avatar.hand] += amount
        return self

    def strike(self, vehicle: SeenVehicle, amount: float) -> Self:
        return self._do(VehicleStruck(vehicle.uuid, self.avatar.uuid, amount), ticks=3)

    def lead(self, animal: Animal) -> Self:
        self.avatar.led.append(animal.mob.creature)
        return self

    def answer(self, answer: str | Animal) -> Self:
        """Types a line or clicks a mob, when the core has asked for that."""
        question, self.avatar.question = self.avatar.question, None
        if question is None:
            raise LookupError("nothing was asked")
        if isinstance(answer, str):
            return self._do(TextTyped(question.player, question.purpose, answer, self.permissions))
        return self._do(MobPicked(question.player, question.purpose, answer.mob, self.permissions))

    def swap(self, slot: int, stack: str | None, ticks: int = 1) -> str | None:
        """Puts a stack into the open container, and returns the one that lay there."""
        cargo = self.world.shim.cargo
        stacks = cargo.seen_by(self.avatar.uuid)
        taken = stacks.pop(slot, None)
        stacks |= {slot: stack} if stack else {}
        self._do(cargo.report(self.avatar.uuid), ticks)
        return taken

    def choose(self, label: str, ticks: int = 2) -> Self:
        """Clicks the first button whose name starts with `label`."""
        buttons = self.avatar.menu.buttons if self.avatar.menu else ()
        action = next(button.action for button in buttons if plain(button.item.name or "").startswith(label))
        self.world.shim.events.append(MenuClicked(self.avatar.uuid, action, self.permissions, self.tags))
        self.world.tick(ticks)
        return self

    def board(self, vehicle: SeenVehicle, seat: str = "") -> Self:
        """Through the seat menu; the first seat unless one is named."""
        return self.click(vehicle, ticks=1).choose(seat)

    def press(self, keys: str = "") -> Self:
        """Holds exactly these keys, such as `"W A"`, from now on."""
        held = sum(Key[name] for name in keys.split())
        if self.seat and held != self.avatar.keys:
            self.world.shim.events.append(KeysChanged(self.avatar.uuid, held, held & ~self.avatar.keys))
        self.avatar.keys = held
        return self

    def look(self, yaw: float, pitch: float) -> Self:
        """In Minecraft's degrees, where a negative pitch is up."""
        self.avatar.view = (yaw, pitch)
        if self.avatar.capture and self.avatar.capture.view:
            self.world.shim.events.append(ViewChanged(self.avatar.uuid, yaw, pitch))
        return self

    def button(self, name: str) -> Self:
        """A click, the swap key, or a hotbar key such as `HOTBAR_5`, which counts only if captured."""
        captured = self.avatar.capture.hotbar if self.avatar.capture else ()
        if not name.startswith("HOTBAR") or int(name[-1]) in captured:
            self.world.shim.events.append(ButtonPressed(self.avatar.uuid, name))
        self.world.tick()
        return self

    def use(self, item: Item, ticks: int = ANSWER_TICKS) -> Self:
        self.avatar.hand = item
        self.world.shim.events.append(ItemUsed(self.avatar.uuid, item, self.avatar.place, self.permissions))
        self.world.tick(ticks)
        return self

    def hold(self, keys: str, seconds: float) -> Self:
        self.press(keys).world.wait(seconds)
        return self.press()

    def get_out(self) -> Self:
        return self.hold("SHIFT", seconds=0.1).choose("Get out")

    def speak(self, locale: str) -> Self:
        self.avatar.locale = locale
        return self._do(self.avatar.seen())

    def quit(self) -> None:
        self.world.shim.belongings[self.avatar.uuid].save()
        self.world.shim.riders.pop(self.avatar.uuid, None)
        del self.world.shim.avatars[self.avatar.uuid]
        self.world.shim.events.append(PlayerLeft(self.avatar.uuid))

    def _do(self, event: Event, ticks: int = ANSWER_TICKS) -> Self:
        self.world.shim.events.append(event)
        self.world.tick(ticks)
        return self
