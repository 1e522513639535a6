from pytest import approx

from vehicleframework.protocol.api import SpawnCalled
from vehicleframework.protocol.values import Place


def test_a_locomotive_that_a_plugin_spawns_beside_the_track_stands_on_it(world, store, depot):
    depot.straight()
    call = SpawnCalled("first", "loco", Place("world", (1.0, 64.0, 10.0), 20.0), None, None)
    world.shim.events.append(world.shim.plugins.call(call))
    world.until(lambda: world.shim.plugins.answers)
    (row,) = store.records()
    world.until(lambda: world.shim.bodies)

    (body,), (answered,) = world.shim.bodies.values(), world.shim.plugins.answers["first"].vehicles
    assert (*body.pose.position[::2], *row.position[::2]) == approx((0, 10, 0, 10), abs=0.01)
    assert (*answered.place.position[::2], answered.place.yaw) == approx((0, 10, 0), abs=0.01)
