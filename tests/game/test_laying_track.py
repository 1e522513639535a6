import math
import re
import shutil

import numpy as np
import pytest
from pytest import approx

from game.railway import JUNCTION_TOOL, LAYER, RAIL, REMOVER, Navvy
from game.yard import among
from vehicleframework.content.models.shapes import bounds, corners_of
from vehicleframework.game.track import clearance, levers
from vehicleframework.hosts.log_files import log_files
from vehicleframework.protocol.harm import Exploded
from vehicleframework.protocol.orders import PlaySound, Publish, SavePlayer
from vehicleframework.protocol.track import DrawRails, Scatter, SwingArm, TrackClicked
from vehicleframework.protocol.values import Item
from vehicleframework.track.parts import Side
from vehicleframework.track.walking import walk


@pytest.fixture
def navvy(alex):
    return Navvy(alex)


@pytest.fixture
def line(navvy):
    """40 blocks along +Z."""
    navvy.lay((0, 0), (0, 40))
    return navvy


def lengths(navvy):
    return sorted(round(track.length) for track in navvy.network.tracks.values())


def broken(navvy):
    return sum(int(track.broken.sum()) for track in navvy.network.tracks.values())


def drawn_length(world):
    return sum(piece.boxes[1].size[2] for piece in world.shim.rails.pieces if piece.boxes[-1].block == "rail")


def test_a_loop_with_a_branch_is_laid_in_survival_with_the_java_plugins_settings(navvy, folder, corpus):
    shutil.copyfile(corpus / "vehicleframework/trains.yml", folder / "trains.yml")
    navvy.player.type("/vf reload")
    navvy.player.type("/vf track tools")
    assert navvy.stock == 64
    assert navvy.world.shim.rails.tools.cost.tag == "ia.tfmc:train_track"

    assert navvy.carry(300).lay_loop().startswith("Closed the loop")
    assert navvy.branch((0, 8), (-4, 24)).startswith("Laid a junction")
    assert navvy.to(-14, 44).startswith("Laid 22")

    network = navvy.network
    (junction,) = network.junctions.values()
    loop = network.tracks[junction.stem]
    assert (loop.loop, junction.side) == (True, Side.RIGHT)
    assert navvy.stock == 300 - sum(track.segments for track in network.tracks.values())
    bends = np.arccos((loop.tangents[1:] * loop.tangents[:-1]).sum(axis=1).clip(-1, 1))
    assert math.degrees(bends.max()) < 35 / 8
    assert levers.steer(navvy.world.engine.game, junction.id, Side.RIGHT)
    assert network.point(walk(network, junction.place, 999).place) == approx((-13.5, 64, 44.5))


@pytest.mark.parametrize(
    ("start", "end", "refusal"),
    [
        ((20, 0), (20, 7), "Too short: 7 blocks, and the least is 8."),
        ((20, 0), (20, 129), "Too long: 129 blocks, and one stroke is at most 128."),
        ((0, 40), (11, 50), "Too sharp: it would turn 96°, and the limit is 35°."),
        ((0, 40), (0, 20), "Too sharp: it would turn 360°"),
        ((0, 40), (0, 0), "Too sharp: the join would turn"),
        ((20, 0), (20, 10, 66), "Too steep: 2.0 blocks in 10.0 is 11.3°, and the limit is 10°."),
        ((-10, 20), (10, 20), "Other track is in the way at -2, 64, 20."),
        ((2, 10), (2, 30), "Other track is in the way at 2, 64, 10."),
    ],
)
def test_a_refusal_gives_the_limit_and_the_figures(line, start, end, refusal):
    assert line.carry(200).lay(start, end).startswith(refusal)
    assert (lengths(line), line.stock) == ([40], 200)


@pytest.mark.parametrize(
    ("block", "blocks"), [((1, 67, 5), True), ((-1, 64, 5), True), ((2, 64, 5), False), ((0, 68, 5), False)]
)
def test_the_corridor_is_three_blocks_wide_and_four_high(navvy, block, blocks):
    navvy.world.fill(block, block, "stone")
    expected = "The block at {}, {}, {} is in the way".format(*block) if blocks else "Laid 10"
    assert navvy.lay((0, 0), (0, 10)).startswith(expected)


@pytest.mark.parametrize("type_id", ["locomotive", "coal_car", "passenger_car"])
def test_the_starters_fit_the_corridor(world, type_id):
    catalog = world.engine.game.catalog
    _, (_, top, _) = bounds(map(corners_of, catalog.model_of(catalog.vehicles[type_id]).boxes))
    assert top + catalog.trains.vehicle_y_offset <= clearance.headroom(world.engine.game) + 1e-6


def test_a_player_who_takes_each_refusals_advice_gets_round_a_corner(line):
    for _ in range(4):
        (track,) = line.network.tracks.values()
        (x, _, z), heading = track.points[-1], track.heading_at(track.length) + 1
        refusal = line.to(x + 14 * math.sin(heading), z + 14 * math.cos(heading), ticks=1)
        advised_x, _, advised_z = map(int, re.findall(r"-?\d+", refusal.partition("Try")[2]))
        assert line.to(advised_x, advised_z).startswith("Laid")
    (track,) = line.network.tracks.values()
    assert 90 < math.degrees(track.heading_at(track.length)) <= 4 * 35


def test_track_is_not_laid_over_unloaded_ground(navvy):
    navvy.world.unload((0, 1))
    assert "is not loaded" in navvy.start(8, 0).to(8, 30, ticks=70)


def test_track_stays_level_and_then_climbs_onto_a_step(navvy):
    navvy.world.fill((-3, 64, 28), (3, 64, 33), "stone")
    navvy.lay((0, 0), (0, 30, 65))
    (track,) = navvy.network.tracks.values()
    ramp = 1 / math.tan(math.radians(6))
    assert track.points[:, 1] == approx([65 - min((30 - z) / ramp, 1) for z in range(31)])


def test_a_stroke_toward_an_end_meets_it_without_a_kink_and_two_tracks_join(line):
    line.lay((3, -20), (0, 0))
    line.lay((4, 70), (4, 90))
    assert line.lay((0, 40), (4, 70)).startswith("Joined")
    (track,) = line.network.tracks.values()
    assert (track.tangents[1:] * track.tangents[:-1]).sum(axis=1).min() > math.cos(math.radians(2))


def test_a_gap_in_a_curve_can_be_closed_again(navvy):
    navvy.lay_loop()
    (track,) = navvy.network.tracks.values()
    navvy.click(REMOVER, 11, 55)
    (opened,) = navvy.network.tracks.values()
    (x, _, z), (other_x, _, other_z) = opened.points[[0, -1]].tolist()
    assert navvy.lay((x, z), (other_x, other_z)) == "Closed the loop with 1 blocks."
    assert lengths(navvy) == [round(track.length)]


@pytest.mark.parametrize(
    ("frog", "end", "refusal"),
    [
        ((0, 15), (4, 31), "Another junction is 10.0 blocks away, and the least is 16."),
        ((0, 25), (6, 60), "Too long: 35.7 blocks, and a branch's first stroke is at most 32."),
        ((0, 25), (2, 36), "The branch would end 2.0 blocks from the track, and the least is 2.5."),
    ],
)
def test_the_limits_of_a_junction(line, frog, end, refusal):
    line.branch((0, 5), (-4, 21))
    assert line.branch(frog, end) == refusal


def test_a_branch_can_end_on_another_to_make_a_passing_loop(navvy):
    navvy.lay((0, 0), (0, 70))
    navvy.branch((0, 5), (3, 21))
    navvy.to(5, 35)
    assert navvy.branch((0, 62), (5, 35), yaw=180).startswith("Laid a junction")
    first, second = navvy.network.junctions.values()
    assert (first.branch, first.side, second.side) == (second.branch, Side.LEFT, Side.RIGHT)
    arrived = walk(navvy.network, first.place, 62, {first.id: True})
    assert (arrived.place.track, arrived.route) == (first.stem, {first.id: True, second.id: True})


def test_survival_lays_what_it_can_pay_for_one_block_at_a_time(navvy, yard):
    orders = yard.record()
    assert navvy.carry(12).lay((0, 0), (0, 20)) == "Laid 12 blocks of track. You need 8 more to get there."
    assert (lengths(navvy), navvy.stock) == ([12], 0)
    before = drawn_length(navvy.world)
    navvy.world.tick(20)
    assert drawn_length(navvy.world) == before + 5
    navvy.world.tick(30)
    assert drawn_length(navvy.world) == len(among(orders, SwingArm)) == 12
    assert (len(among(orders, Scatter)), len(among(orders, PlaySound))) == (13, 26)
    assert among(orders, SavePlayer)
    assert navvy.to(0, 30) == "That takes 18 of v.rail."


def test_without_a_trains_file_track_costs_vanilla_rails(navvy, folder):
    (folder / "trains.yml").unlink()
    navvy.player.type("/vf reload")
    navvy.carry(15).lay((0, 0), (0, 10))
    assert navvy.player.avatar.inventory[RAIL] == 5


def test_of_two_players_who_lay_the_same_stroke_one_pays(navvy, guest):
    other = Navvy(guest).carry(10).start(0, 0)
    navvy.carry(10).start(0, 0).to(0, 10, ticks=0)
    other.to(0, 10)
    assert (lengths(navvy), navvy.stock, other.stock) == ([10], 0, 10)


def test_guarded_ground_stops_laying_removal_punches_and_blasts(line, yard):
    yard.configure(block_damage=True)
    line.world.shim.creatures.is_guarded = lambda position: position[2] > 30
    assert line.carry(20).lay((0, 40), (0, 50)).endswith("is protected.")
    assert line.click(REMOVER, 0, 35).endswith("is protected.")
    assert [line.click(None, 0, 35, left=True, ticks=3) for _ in range(3)][-1].endswith("is protected.")
    line.world.shim.events.append(Exploded("world", (0.5, 64, 30.5), 3.9, "block_explosion", None))
    line.world.tick(3)
    assert (lengths(line), line.stock, broken(line)) == ([40], 20, 4)


def test_without_the_permission_the_tools_only_dig(line, guest):
    guest.avatar.denied = frozenset({"vehicleframework.action.track"})
    stranger = Navvy(guest)
    assert stranger.lay((20, 0), (20, 10)) == stranger.action_bar == ""
    assert stranger.click(REMOVER, 0, 5) == "You need the permission vehicleframework.action.track."
    assert lengths(line) == [40]


def test_a_held_button_is_one_click(navvy):
    navvy.start(0, 0)
    for _ in range(4):
        navvy.to(0, 10, ticks=4)
    assert navvy.player.chat == ["Laid 10 blocks of track. Right-click further on to continue."]


def test_a_mark_lapses(navvy):
    navvy.start(0, 0).world.engine.game.clock.now += 2400
    navvy.to(0, 10)
    assert (lengths(navvy), navvy.action_bar) == ([], "To lay track, left-click where it starts.")


def test_the_remover_takes_up_a_segment_or_a_whole_turnout_and_gives_it_back(line):
    line.branch((0, 5), (-4, 21))
    line.to(-10, 34)
    line.carry(0).click(REMOVER, 0, 30)
    assert (lengths(line), line.stock) == ([9, 30, 31], 1)
    line.click(REMOVER, -3, 19)
    assert (lengths(line), line.stock, line.network.junctions) == ([9, 14, 30], 18, {})
    assert not [piece for piece in line.world.shim.rails.pieces if piece.turn_ticks]


def test_track_in_the_air_is_hit_by_the_line_of_sight(navvy):
    navvy.lay((0, 0, 70), (0, 20, 70))
    sight = ("world", (2.5, 72.0, 10.0), 90.0, 45.0, None, True, 0, navvy.player.permissions)
    navvy.world.shim.events.append(TrackClicked(navvy.player.avatar.uuid, False, REMOVER, *sight))
    navvy.world.tick(3)
    assert lengths(navvy) == [9, 10]


def test_a_guard_forbids_an_edit_under_a_train(line):
    line.network.guards.append(lambda edit: not edit.lost)
    assert line.click(REMOVER, 0, 5) == "A train is in the way."
    assert line.player.type(f"/vf track delete {next(iter(line.network.tracks))}") == [
        "A train is in the way."
    ]
    assert lengths(line) == [40]


def test_three_punches_break_a_segment_which_drops_its_item_once(line):
    counts = []
    for _ in range(6):
        line.carry(0).click(None, 0, 10, left=True, ticks=3)
        counts.append(broken(line))
    assert counts == [0, 0, 1, 1, 1, 1]
    line.click(REMOVER, 0, 10)
    (fallen,) = line.world.shim.cargo.spilt
    assert ('"material":"rail"' in fallen, line.stock) == (True, 0)


def test_a_blast_breaks_track_and_only_the_layer_mends_it(line, yard):
    yard.configure(block_damage=True)
    line.world.shim.events.append(Exploded("world", (0.5, 64, 20.0), 3, "block_explosion", None))
    line.world.tick(3)
    line.lay((0, 40), (0, 50))
    assert (broken(line), len(line.world.shim.cargo.spilt), drawn_length(line.world)) == (7, 7, 43)
    assert line.carry(4).click(LAYER, 0, 17) == "Mended 4 blocks of track."
    assert line.carry(9).click(LAYER, 0, 22) == "Mended 3 blocks of track."
    assert (broken(line), line.stock) == (0, 6)


@pytest.mark.parametrize("allowed", [True, False])
def test_a_wrecks_blast_breaks_track_only_with_block_damage(line, yard, guest, allowed):
    yard.configure(block_damage=allowed)
    guest.strike(yard.build(at=(1.5, 64, 20)), 100).world.tick(5)
    assert bool(broken(line)) == allowed


def test_a_lever_stands_opposite_its_branch_and_turns_when_thrown(line):
    line.branch((0, 5), (-4, 21))
    (before,) = [piece for piece in line.world.shim.rails.pieces if piece.turn_ticks]
    line.click(JUNCTION_TOOL, 2, 4)
    (after,) = [piece for piece in line.world.shim.rails.pieces if piece.turn_ticks]
    assert line.action_bar == "The lever is set for the branch."
    assert before.position == after.position == approx((0.5 + 2.4, 64.5, 5.5 - 1.2))
    assert abs(np.dot(before.attitude, after.attitude)) == approx(math.cos(math.radians(45)), abs=1e-5)
    assert after.turn_ticks == 20


def test_blocks_are_kept_out_of_the_corridor_only(line):
    kept_out = line.world.shim.rails.keeps_out
    assert [x for x in range(-4, 5) if kept_out((x, 64, 16))] == [-1, 0, 1]
    assert [y for y in range(60, 70) if kept_out((0, y, 16))] == [64, 65, 66, 67]


def test_track_is_drawn_as_chunks_load_and_then_costs_nothing(line, traffic):
    world = line.world
    assert sum(len(piece.boxes) for piece in world.shim.rails.pieces) < 40
    world.unload((0, 1))
    world.tick(2)
    assert drawn_length(world) == 24
    world.load((0, 1))
    world.wait(6)
    assert drawn_length(world) == 40
    assert traffic(1) == []


def test_a_reload_redraws_with_item_models_at_the_set_pace(line, yard):
    models = {"item-small": "v.stick", "item-medium": "v.bone", "item-large": "ia.rails:large"}
    orders = yard.record()
    yard.write("trains.yml", {**models, "resync-chunks-per-tick": 1})
    assert {piece.item for piece in line.world.shim.rails.pieces} == {
        Item("stick"),
        Item("firework_star", "ia.rails:large"),
    }
    assert len([order for order in among(orders, DrawRails) if order.pieces]) == 3
    line.player.type("/vf track resync")
    assert len([order for order in among(orders, DrawRails) if order.pieces]) == 6


def test_the_commands(alex, yard, navvy, caplog):
    orders = yard.record()
    assert alex.type("/vf track end") == ["Begin with /vf track start."]
    alex.type("/vf track start")
    alex.world.shim.put(alex.avatar, (4.5, 64, 20.5))
    assert alex.type("/vf track end")[0].startswith("Laid 20")
    short = next(iter(navvy.network.tracks))[:8]
    summary = f"{short} - a line of 20 blocks, from 4, 64, 0 (world)"
    assert alex.type("/vf track list") == ["Tracks: 1, with 20 blocks in all.", summary]
    assert alex.type("/vf track info")[0] == summary
    offered = {row.words: row.options for row in among(orders, Publish)[-1].completions}
    assert offered["vf", "track", "delete"] == (short,)
    assert "resync" in offered["vf", "track"]
    assert alex.type("/vf track particles")[0].startswith(f"Tracing {short}")
    assert len([order for order in orders if getattr(order, "particle", "") == "end_rod"]) == 21
    with caplog.at_level("INFO"):
        alex.type("/vf track dump")
    assert summary in caplog.messages
    assert alex.type("/vf track delete nope") == ['There is no track "nope". See /vf track list.']
    assert alex.type("/vf track delete")[0].startswith("/vf track delete <id>")
    alex.type(f"/vf track delete {short}")
    assert (lengths(navvy), alex.world.shim.rails.pieces) == ([], [])


@pytest.mark.parametrize("on", [True, False])
def test_debug_logging_writes_each_edit_to_the_track_log(navvy, alex, edit, folder, on):
    edit("debug-logging: false", f"debug-logging: {on}", "trains.yml")
    alex.type("/vf reload")
    with log_files(folder)[1].attached():
        navvy.lay((0, 0), (0, 20))
    written = "".join(path.read_text(encoding="utf-8") for path in folder.glob("logs/track.log"))
    (track,) = navvy.network.tracks
    assert (track in written, alex.avatar.uuid in written) == (on, on)
