"""Players who do anything at all, by the throw of a seeded die."""

import random
from itertools import count

from vehicleframework.game.items import item_for
from vehicleframework.hosts.headless.shim import WORLD, WORLD_LOADED
from vehicleframework.protocol.events import BodyLost, WorldUnloaded
from vehicleframework.protocol.harm import Exploded
from vehicleframework.protocol.screen import AskText
from vehicleframework.protocol.values import Item

KEYS = ("W", "W", "W", "A", "S", "D", "SPACE", "SHIFT")
BUTTONS = (
    "LEFT_CLICK",
    "LEFT_CLICK",
    "RIGHT_CLICK",
    "RIGHT_CLICK",
    "SWAP",
    *(f"HOTBAR_{n}" for n in "45789"),
)
COMMANDS = ("keybinds", "findvehicles", "list", "takeover", "health hull 30", "health engine 0")
NAMES = ("Alex", "Billie", "Casey")


class Monkey:
    """`reloads` are functions that each edit the files, and have the first player reload them."""

    def __init__(self, world, seed, types, reloads):
        self.world, self.types, self.reloads = world, types, reloads
        self.random, self.numbers = random.Random(seed), count()
        self.vehicles, self.stowed = [], set()
        config, catalog = world.backstage.catalog.config, world.backstage.catalog
        paths = (config.repair_item, config.skin_item, config.ticket_item)
        self.items = [*map(item_for, paths), Item("name_tag"), Item("lead")]
        self.items += [item_for(fuel.item, fuel.name) for fuel in catalog.fuels.values()]
        self.ammunition = [item_for(each.input, each.name) for each in catalog.ammunition.values()]

    def play(self, turns):
        weights = {self.click: 20, self.choose: 30, self.press: 20, self.button: 20, self.answer: 10}
        weights |= {self.stow: 10, self.command: 2, self.harm: 2, self.spawn: 2, self.quit: 1}
        weights |= {self.reload: 1, self.upset: 2, self.wait: 4}
        for _ in range(turns):
            player = self.join(self.random.choice(NAMES))
            deed = self.random.choices(list(weights), list(weights.values()))[0]
            if not any(each.drawn for each in self.vehicles):
                deed = self.random.choice((self.spawn, self.reload))
            deed(player)
            self.world.tick()

    def join(self, name):
        player = self.world.player(name)
        if name != NAMES[0]:
            player.avatar.permissions = frozenset()
        for item in self.ammunition:
            player.avatar.inventory[item] = 64
        return player

    def approach(self, player):
        vehicle = self.random.choice([each for each in self.vehicles if each.drawn])
        if not player.seat:
            x, y, z = vehicle.position
            self.world.shim.put(player.avatar, (x + 4, y, z))
        return vehicle

    def spawn(self, player):
        x, _, z = player.position
        at = x + self.random.uniform(-12, 12), 64, z + self.random.uniform(-12, 12)
        self.vehicles.append(self.world.store(self.random.choice(self.types), at, fuel=40))
        self.world.tick(3)

    def click(self, player):
        vehicle = self.approach(player)
        player.wield(self.random.choice(self.items) if self.random.random() < 0.3 else None)
        if self.random.random() < 0.1:
            player.lead(self.world.mob("horse", player.position))
        player.click(vehicle, ticks=1, sneaking=self.random.random() < 0.2)

    def choose(self, player):
        if labels := player.buttons:
            kept = [label for label in labels if label != "Pick up"]
            player.choose(self.random.choice(labels + 3 * kept), ticks=2)

    def press(self, player):
        player.press(" ".join(sorted(set(self.random.sample(KEYS, self.random.randint(0, 2))))))
        player.look(self.random.uniform(-180, 180), self.random.uniform(-40, 20))

    def button(self, player):
        player.button(self.random.choice(BUTTONS))

    def answer(self, player):
        if question := player.avatar.question:
            is_typed = isinstance(question, AskText)
            player.answer(self.random.choice(NAMES) if is_typed else self.world.mob("pig", player.position))

    def stow(self, player):
        if player.window is None:
            player.wield(None).click(self.approach(player), ticks=1)
            if "Boot" in player.buttons:
                player.choose("Boot", ticks=3)
        if player.window is not None:
            size = self.world.shim.cargo.windows[player.avatar.uuid].size
            stack = f"1 relic_{next(self.numbers)}" if self.random.random() < 0.7 else None
            taken = player.swap(self.random.randrange(size), stack)
            self.stowed = (self.stowed | {stack}) - {taken, None}

    def command(self, player):
        player.type(f"/vf {self.random.choice(COMMANDS)}")

    def harm(self, player):
        vehicle = self.approach(player)
        self.world.shim.events.append(Exploded(WORLD, vehicle.position, 1, "entity_explosion", None))
        player.strike(vehicle, self.random.choice((5, 5, 30, 800)))

    def quit(self, player):
        player.quit()

    def reload(self, player):
        self.join(NAMES[0])
        self.random.choice(self.reloads)()

    def upset(self, player):
        vehicle, world = self.approach(player), self.world
        match self.random.choice(("core", "core", "chunk", "body", "world")):
            case "core":
                world.start_core()
            case "chunk":
                chunk = int(vehicle.position.x // 16), int(vehicle.position.z // 16)
                world.unload(chunk)
                world.tick(self.random.randint(1, 9))
                world.load(chunk)
            case "body":
                world.shim.events.append(BodyLost(vehicle.uuid))
            case "world":
                world.shim.events.append(WorldUnloaded(WORLD))
                world.tick(self.random.randint(1, 30))
                for section in world.shim.watched:  # As the Java shim forgets a world, unasked.
                    world.shim.forget(section)
                world.shim.watched, world.shim.held = set(), set()
                world.shim.creatures.begin_epoch()
                world.shim.events.append(WORLD_LOADED)

    def wait(self, player):
        self.world.tick(self.random.randint(5, 40))
