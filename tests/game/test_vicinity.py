from itertools import product
from random import Random

from vehicleframework.game.outbox import Outbox
from vehicleframework.game.vicinity import REGION_BLOCKS, Vicinity
from vehicleframework.protocol.events import PlayerSeen
from vehicleframework.protocol.values import Place


def test_after_a_shrink_only_the_regions_around_players_are_near():
    random, vicinity, regions = Random(1), Vicinity(Outbox(), 2 * REGION_BLOCKS), {}
    for player in "abcdef" * 5:
        world, x, z = regions[player] = random.choice("AB"), random.randint(-8, 8), random.randint(-8, 8)
        vicinity.see(
            PlayerSeen(player, player, Place(world, (x * REGION_BLOCKS, 64, z * REGION_BLOCKS)), "en_us")
        )
    vicinity.shrink()
    for world, x, z in product("AB", range(-11, 12), range(-11, 12)):
        wanted = any(w == world and max(abs(x - a), abs(z - b)) <= 2 for w, a, b in regions.values())
        assert vicinity.is_near(world, (x * REGION_BLOCKS, 64, z * REGION_BLOCKS)) == wanted
