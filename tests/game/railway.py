"""A player who lays track with the tools, as the shim would report it."""

import math

from vehicleframework.content.text import plain
from vehicleframework.hosts.headless.shim import WORLD
from vehicleframework.protocol.track import TrackClicked
from vehicleframework.protocol.values import Item

LAYER, REMOVER, JUNCTION_TOOL = Item("iron_shovel"), Item("iron_pickaxe"), Item("diamond_shovel")
RAIL = Item("rail")


class Navvy:
    """Blocks are named by x and z, and by the height of their top."""

    def __init__(self, player, creative=True):
        self.player, self.world, self.creative = player, player.world, creative

    @property
    def network(self):
        return self.world.engine.game.network

    @property
    def stock(self):
        return self.player.avatar.inventory[self.world.shim.rails.tools.cost]

    @property
    def action_bar(self):
        return plain(self.player.avatar.action_bar)

    def carry(self, count):
        self.creative = False
        self.player.avatar.inventory[self.world.shim.rails.tools.cost] = count
        return self

    def click(self, item, x, z, y=64, *, left=False, yaw=0.0, ticks=8):
        """From straight above. Returns what the chat says to it."""
        ground, before = (math.floor(x) + 0.5, y, math.floor(z) + 0.5), len(self.player.chat)
        eye, uuid = (ground[0], y + 1.62, ground[2]), self.player.avatar.uuid
        stance = (WORLD, eye, yaw, 90.0, ground, self.creative, self.stock, self.player.permissions)
        self.world.shim.events.append(TrackClicked(uuid, left, item, *stance))
        self.world.tick(ticks)
        return " ".join(self.player.chat[before:])

    def start(self, *block):
        self.click(LAYER, *block, left=True, ticks=1)
        return self

    def to(self, *block, ticks=8):
        return self.click(LAYER, *block, ticks=ticks)

    def lay(self, start, *blocks):
        self.start(*start)
        return [self.to(*block) for block in blocks][-1]

    def lay_loop(self):
        """Two straights of 40 blocks along +Z, at x = 0 and 32, and a half circle at each end."""
        self.lay((0, 0), (0, 40))
        self.lay((32, 0), (32, 40), (0, 40))
        return self.lay((0, 0), (32, 0))

    def branch(self, frog, end, yaw=0.0):
        said = self.click(JUNCTION_TOOL, *frog, yaw=yaw, ticks=1)
        return self.to(*end) if said.startswith("A branch starts") else said
