import pytest

from game.yard import among
from vehicleframework.protocol.api import Topic
from vehicleframework.protocol.gunnery import Dig, Ignite, ShowProjectile
from vehicleframework.protocol.harm import HarmCreature

SHELL = {"type": "cannonball", "explosive": True, "yield": 3, "radius": 5, "fire": True}


def test_a_cancelled_shot_costs_no_round_and_not_the_whole_cooldown(battery, listen):
    battery.man(cooldown=100).load()
    heard = listen(cancel=[Topic.FIRE])
    battery.fire(ticks=25)
    assert (battery.shots, battery.rounds, heard[0].details) == ([], 5, ("gun", "shot"))

    listen(Topic.FIRE)
    battery.fire(ticks=25).fire(ticks=25)
    assert (len(battery.shots), battery.rounds, len(heard)) == (1, 4, 2)


@pytest.mark.parametrize("cooldown", [1, 2, 12])
def test_a_held_trigger_asks_once_a_shot_and_keeps_its_rate(world, battery, listen, cooldown):
    battery.man(cooldown=cooldown, keybinds={"SPACE": "WEAPON_SHOOT", "RIGHT_CLICK": "WEAPON_RELOAD"}).load()
    heard, ticks = listen(Topic.FIRE), []
    battery.gunner.press("SPACE")
    for tick in range(6 * cooldown + 5):
        world.tick()
        ticks += [tick] * len(among(world.output.orders, ShowProjectile))
    assert ticks[:4] == [ticks[0] + shot * cooldown for shot in range(4)]
    assert len(ticks) == len(heard) == 5


def test_a_shot_that_the_last_core_asked_about_is_fired_once(world, battery, listen):
    battery.man().load()
    heard = listen(Topic.FIRE)
    battery.fire()
    assert (len(heard), battery.shots) == (1, [])
    world.start_core()
    world.tick(25)
    assert (len(heard), len(battery.shots), battery.rounds) == (1, 1, 4)


def test_a_gunner_who_changes_seats_before_the_answer_does_not_fire(world, battery, listen):
    battery.man().load()
    heard = listen(Topic.FIRE)
    battery.gunner.press("SHIFT").world.tick(3)
    battery.gunner.press().choose("bench", ticks=0)
    battery.fire(ticks=25)
    assert (len(heard), battery.gunner.seat, battery.shots, battery.rounds) == (1, "bench", [], 5)


@pytest.fixture
def shell(world, battery, plugins):
    """Fires at a wall with a cow before it, and returns the kinds of harm that are done."""

    def shell(restart=False):
        world.fill((-6, 64, 20), (6, 70, 20), "stone")
        world.mob("cow", (2, 64, 18))
        battery.man(shot=SHELL).load().fire()
        world.until(lambda: plugins.heard)
        if restart:
            world.start_core()
        world.tick(10)
        return {type(order) for order in among(battery.orders, Dig | Ignite | HarmCreature)}

    return shell


def test_a_cancelled_explosion_harms_nothing(yard, listen, shell):
    yard.configure(block_damage=True)
    listen(cancel=[Topic.EXPLOSION])
    assert shell() == set()


@pytest.mark.parametrize("configured", [False, True])
def test_a_plugin_overrules_block_damage_either_way(yard, alex, plugins, listen, shell, configured):
    yard.configure(block_damage=configured)
    heard, plugins.block_damage = listen(Topic.EXPLOSION), not configured
    assert shell() == ({HarmCreature} if configured else {HarmCreature, Dig, Ignite})
    assert [(each.block_damage, each.attacker) for each in heard] == [(configured, alex.avatar.uuid)]


def test_an_explosion_that_the_last_core_asked_about_goes_off(yard, listen, shell):
    yard.configure(block_damage=True)
    listen(Topic.EXPLOSION)
    assert shell(restart=True) == {HarmCreature, Dig, Ignite}
