"""Hits, fire, repair and death."""

import pytest
from pytest import approx

from game.yard import REPAIR_TOOL, among
from vehicleframework.protocol.harm import Arrow, Exploded, MissileFlew, StopMissile
from vehicleframework.protocol.orders import PlaySound, Spray

ARROW = "arrow", Arrow(speed=3, damage=2, power=0, critical=False)
BURNING = {"engine_start": ["start_fire(hull)"]}
STARTER = {"engine": {"requires-start": True}}


def set_alight(yard, alex, **changes):
    wagon = yard.build(components=STARTER, custom_effects=BURNING | changes.pop("effects", {}), **changes)
    alex.board(wagon).hold("W", seconds=0.05).world.tick(2)
    return wagon


def test_each_component_takes_the_whole_hit_times_its_own_factor(yard, guest):
    hull, engine = {"damage": ["entity_attack(0.1)"]}, {"damage": {"entity_attack": 0.5}}
    wagon = yard.build(components={"hull": hull, "engine": engine, "pump": {"damage-chance": 1}})
    guest.strike(wagon, 10)
    assert yard.lost(wagon) == approx({"hull": 1, "engine": 5, "pump": 10})


def test_a_role_overrides_the_armor_and_a_components_own_factor_both(yard, guest):
    yard.write("templates/armor/tin.yml", {"tin": {"entity_attack": 0.2}})
    yard.write("templates/roles/cog.yml", {"cog": {"entity_attack": 0.3}})
    both = {"armor": "tin", "role": "cog", "damage-chance": 1}
    parts = {"hull": {"armor": "tin"}, "engine": both, "pump": both | {"damage": {"entity_attack": 0.4}}}
    wagon = yard.build(components=parts)
    guest.strike(wagon, 10)
    assert yard.lost(wagon) == approx({"hull": 2, "engine": 3, "pump": 4})


def test_a_component_is_hit_by_its_chance(yard, guest):
    parts = {"hull": {"health": 1000}, "engine": {"health": 1000, "damage-chance": 0.3}, "pump": {"power": 1}}
    wagon = yard.build(components=parts)
    for _ in range(100):
        guest.strike(wagon, 1)
    lost = yard.lost(wagon)
    assert (lost["hull"], lost["engine"], "pump" in lost) == (100, approx(30, abs=12), False)


def test_nothing_harms_a_vehicle_in_a_guarded_place(world, yard, guest):
    wagon = yard.build()
    world.shim.creatures.is_guarded = lambda position: abs(position[0]) < 3
    guest.strike(wagon, 10)
    world.shim.events.append(Exploded("world", (4, 64.1, 0), 4, "entity_explosion", guest.avatar.uuid))
    world.shim.events.append(MissileFlew("arrow", "world", (3, 65, 0), (0, 65, 0), *ARROW, guest.avatar.uuid))
    world.tick(3)
    assert yard.lost(wagon) == {}


def test_an_arrow_stops_at_the_hull_and_counts_once(world, yard):
    wagon, orders = yard.build(), yard.record()
    for start, end in ((8, 5), (5, 2), (2, -1), (-1, -4)):
        world.shim.events.append(MissileFlew("arrow", "world", (start, 65, 0), (end, 65, 0), *ARROW, None))
        world.tick()
    assert [order.position for order in among(orders, StopMissile)] == [approx((1, 65, 0))]
    assert yard.lost(wagon) == {"hull": 6, "engine": 6}


def test_a_riders_own_arrows_and_blows_spare_their_vehicle(world, yard, alex):
    alex.board(wagon := yard.build()).strike(wagon, 5)
    world.shim.events.append(
        MissileFlew("arrow", "world", (0, 65.5, 1), (0, 65.5, 4), *ARROW, alex.avatar.uuid)
    )
    assert yard.lost(wagon) == {}


@pytest.mark.parametrize(("gap", "wall", "damage"), [(4, False, 22), (4, True, 0), (8.5, False, 0)])
def test_tnt_hurts_by_the_distance_to_the_hull_unless_a_wall_is_between(world, yard, gap, wall, damage):
    """At half of its reach of 8, TNT deals (0.25 + 0.5) / 2 × 7 × 8 + 1."""
    wagon = yard.build()
    world.fill((2, 64, -3), (2, 68, 3), "stone" if wall else "air")
    world.shim.events.append(Exploded("world", (1 + gap, 64.1, 0), 4, "entity_explosion", None))
    assert yard.lost(wagon).get("hull", 0) == approx(damage)


def test_a_fatal_component_at_zero_blows_the_vehicle_up(world, yard, alex, guest):
    wagon, cow = yard.build(), world.mob("cow", at=(0, 65, 2.5))
    neighbour = yard.spawn(at=(4, 64, 0))
    alex.board(wagon)
    guest.strike(wagon, 100).world.tick(4)
    assert (alex.seat, alex.chat[-1], yard.stored(wagon)) == (None, "Wagon has blown up.", None)
    # Two blocks wide, it makes a blast of 10 damage, full within 3 blocks, and it is the guest's doing.
    harm = {each.creature: (each.amount, each.attacker) for each in world.shim.creatures.harm_done}
    assert harm[cow.mob.creature] == (approx(10), guest.avatar.uuid)
    assert yard.lost(neighbour)["hull"] == approx(10)
    assert wagon.drawn
    assert guest.click(wagon).buttons == []
    world.wait(2)
    assert not wagon.drawn


def test_a_component_that_is_not_fatal_only_stops_working(world, yard, alex, guest):
    guest.strike(wagon := yard.build(), 60)
    alex.board(wagon).hold("W", seconds=1)
    assert (yard.lost(wagon), wagon.position.z) == ({"hull": 60, "engine": 50}, 0)


def test_a_death_that_the_file_does_not_define_does_nothing(yard, guest):
    guest.strike(wagon := yard.build(death=None), 500)
    assert yard.lost(wagon)["hull"] == 100


@pytest.mark.parametrize(
    ("condition", "words"), [("passengers(true)", "has sunk"), ("state(flying)", "blown up")]
)
def test_an_override_turns_one_death_into_another_while_its_conditions_hold(yard, alex, condition, words):
    overrides = {"wet": {"type": "sink", "conditions": [condition]}}
    alex.board(yard.build(death={"explode": {"overrides": overrides}}))
    assert words in alex.type("/vf health hull 0")[-1]


def test_a_wreck_does_not_come_back_with_the_next_core(world, yard, guest):
    guest.strike(wagon := yard.build(), 100)
    world.start_core()
    assert (yard.stored(wagon), wagon.drawn) == (None, False)


def test_a_wrecks_fragments_set_fire_to_what_they_land_on(world, yard, guest):
    yard.write("models/raft.yml", {"bones": {"body": [0, 0, 0]}, "boxes": [
        {"block": "stone", "from": [-30, 0, -30], "to": [30, 1, 30]}]})  # fmt: skip
    world.fill((-2, 72, -2), (2, 72, 2), "stone")
    roof = yard.build("roof", at=(0, 73, 0), skins={"plain": {"model": "raft"}}, death=None)
    wagon = yard.build(at=(8, 64, 0), death={"explode": {"fragments": 10}})
    guest.strike(wagon, 100).world.wait(1)
    assert yard.stored(roof).state.fires


def test_a_fire_costs_no_health_and_ends_in_an_explosion(world, yard, alex):
    orders, wagon = yard.record(), set_alight(yard, alex)
    world.wait(5)
    state = yard.stored(wagon).state
    assert (state.damage, 5 < state.fires["hull"] <= 7 + 5 * 11) == ({}, True)
    assert any(line.startswith("Fire") for line in alex.sidebar)
    assert "flame" in {order.particle for order in among(orders, Spray)}
    world.until(lambda: alex.seat is None, seconds=40)
    assert alex.chat[-1] == "Wagon has blown up."


def test_a_fire_spreads_and_runs_its_script_once(world, yard, alex):
    orders = yard.record()
    wagon = set_alight(yard, alex, effects={"fire_start": ["sound(body;test:alarm;1;1)"]}, death=None)
    world.wait(25)
    assert set(yard.stored(wagon).state.fires) == {"hull", "engine"}
    assert [order.sound for order in among(orders, PlaySound)].count("test:alarm") == 1


def test_hard_hits_on_a_worn_component_start_a_fire_and_soft_ones_never(yard, guest):
    soft, hard = yard.build(death=None), yard.spawn(at=(0, 64, 10))
    for _ in range(60):
        guest.strike(soft, 15).strike(hard, 16)
    assert (bool(yard.stored(soft).state.fires), bool(yard.stored(hard).state.fires)) == (False, True)


def test_a_fire_survives_a_restart_and_water_puts_it_out(world, yard, alex):
    wagon = set_alight(yard, alex)
    alex.get_out()
    world.restart_server()
    alex = world.player("Alex")
    world.until(lambda: wagon.drawn)
    alex.wield(REPAIR_TOOL).click(wagon, ticks=1)
    while any(button.startswith("Throw water") for button in alex.buttons):
        alex.choose("Throw water", ticks=1)
    assert yard.stored(wagon).state.fires == {}


def test_a_repair_restores_7_to_14_after_its_time(world, yard, alex, guest):
    guest.strike(wagon := yard.build(), 30)
    alex.wield(REPAIR_TOOL).click(wagon).choose("Hull", ticks=5)
    assert alex.choose("Hull", ticks=5).chat[-1] == "You are still at work."
    assert yard.lost(wagon)["hull"] == 30
    world.wait(0.5)
    left = 100 - yard.lost(wagon)["hull"]
    assert 77 <= left <= 84
    assert alex.buttons[0] == f"Hull: {left:.0f}%"


def test_a_repair_that_takes_no_time_is_done_and_never_goes_past_full(yard, alex, guest):
    guest.strike(wagon := yard.build(), 3)
    alex.wield(REPAIR_TOOL).click(wagon).choose("Engine")
    assert yard.lost(wagon) == {"hull": 3}


def test_under_way_only_a_mechanic_repairs(world, yard, alex, guest):
    wagon, mate = yard.build(), world.player("Mate")
    mate.board(wagon, "mate"), alex.board(wagon).hold("W", seconds=3)
    assert guest.wield(REPAIR_TOOL).click(wagon, ticks=1).chat[-1] == "It has to land and slow down first."
    assert alex.wield(REPAIR_TOOL).click(wagon, ticks=1).chat[-1] == "Aboard, only a mechanic can repair."
    assert mate.wield(REPAIR_TOOL).click(wagon, ticks=1).buttons == ["Hull: 100%", "Engine: 100%"]


def test_a_flans_definition_is_hurt_mended_and_wrecked_by_the_same_rules(world, folder, yard, alex, guest):
    lines = ["ShortName Truck", "Driver 0 8 0", "SetupPart core 400 -16 0 -8 32 16 16"]
    lines += ["SetupPart turret 100 -4 16 -4 8 8 8"]
    (folder / "packs/p/vehicles").mkdir(parents=True)
    (folder / "packs/p/vehicles/Truck.txt").write_text("\n".join(lines), encoding="utf-8")
    alex.type("/vf reload")
    guest.strike(truck := yard.spawn("truck"), 200)
    assert yard.lost(truck) == {"core": 200}
    alex.wield(REPAIR_TOOL).click(truck).choose("core", ticks=60)
    assert 200 - 56 <= yard.lost(truck)["core"] <= 200 - 28
    guest.strike(truck, 300)
    assert yard.stored(truck) is None


def test_a_fire_does_not_wreck_a_vehicle_in_the_tick_whose_orders_are_never_delivered(world, yard, alex):
    wagon = set_alight(yard, alex)
    world.engine.game.fleet.get(wagon.uuid).fires["hull"] = 100
    world.tick(17)  # It was lit three ticks before these, and burns once a second.
    world.restart_server()
    assert yard.stored(wagon)


def test_tnt_hurts_the_part_of_a_definition_that_it_meets(world, folder, yard, alex):
    lines = ["ShortName Truck", "Driver 0 8 0", "SetupPart core 400 -16 0 -8 32 16 16"]
    lines += ["SetupPart turret 100 -4 16 -4 8 8 8"]
    (folder / "packs/p/vehicles").mkdir(parents=True)
    (folder / "packs/p/vehicles/Truck.txt").write_text("\n".join(lines), encoding="utf-8")
    alex.type("/vf reload")
    truck = yard.spawn("truck")
    for place, hurt in (((3, 64.1, 0), {"core"}), ((0, 68, 0), {"core", "turret"})):
        world.shim.events.append(Exploded("world", place, 4, "block_explosion", None))
        assert set(yard.lost(truck)) == hurt
