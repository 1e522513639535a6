import pytest

from game.railway import REMOVER, Navvy
from vehicleframework.protocol.events import WorldLoaded
from vehicleframework.storage import files
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.track_files import SUBJECT
from vehicleframework.storage.track_format import text_of


@pytest.fixture
def navvy(alex):
    return Navvy(alex)


def texts(navvy):
    parts = (*navvy.network.tracks.values(), *navvy.network.junctions.values())
    return {part.id: text_of(part) for part in parts}


def on_disk(folder):
    return {path.stem: path.read_text(encoding="utf-8") for path in (folder / "data/tracks").rglob("*.json")}


def after_a_crash(world):
    world.crash_server()
    navvy = Navvy(world.player("Alex"))
    world.tick(8)
    return sum(track.segments for track in navvy.network.tracks.values()), navvy.stock


def test_a_restart_changes_no_track(navvy, world, folder):
    navvy.lay((0, 0), (0, 40), (3, 60))
    navvy.branch((0, 25), (4, 9), yaw=180)
    navvy.click(REMOVER, 0, 4, ticks=2)
    before = texts(navvy)
    world.restart_server()
    world.player("Alex")
    world.tick(8)
    assert len(before) == 4
    assert texts(navvy) == on_disk(folder) == before
    assert world.shim.rails.pieces


@pytest.mark.parametrize("ticks", range(1, 10))
def test_whenever_the_core_dies_track_is_paid_for_exactly_once(navvy, world, folder, ticks):
    navvy.lay((0, 0), (0, 10))
    navvy.lay((0, 20), (0, 30))
    navvy.carry(25).start(0, 10).to(0, 20, ticks=ticks)
    world.start_core()
    world.tick(8)
    segments = [track.segments for track in navvy.network.tracks.values()]
    assert (segments, navvy.stock) == (([30], 15) if ticks >= 6 else ([10, 10], 25))
    assert on_disk(folder) == texts(navvy)
    assert not world.shim.kept


@pytest.mark.parametrize("autosaved", [False, True])
@pytest.mark.parametrize("ticks", range(4, 10))
def test_whenever_the_server_dies_a_rail_is_laid_or_in_the_hand(navvy, world, ticks, autosaved):
    belongings = world.shim.belongings[navvy.player.avatar.uuid]
    navvy.carry(25).start(0, 0)
    belongings.save()
    told = navvy.to(0, 10, ticks=ticks)
    if autosaved:
        belongings.save()
    laid, stock = after_a_crash(world)
    assert laid + stock == 25
    assert laid == 10 or not told


@pytest.mark.parametrize("failing", ["database", "files"])
def test_a_write_that_fails_before_a_crash_parts_no_track_from_its_cost(
    navvy, world, store, monkeypatch, failing
):
    def fail(*_):
        raise StorageError("the disk is full")

    navvy.carry(25).lay((0, 0), (0, 10))
    world.wait(2)
    with monkeypatch.context() as patch:
        patch.setattr(store if failing == "database" else files, "write", fail)
        navvy.to(0, 20)
        navvy.click(REMOVER, 0, 4)
        world.shim.belongings[navvy.player.avatar.uuid].save()
    assert after_a_crash(world) == ((10, 15) if failing == "database" else (19, 6))


def test_a_shutdown_leaves_every_edit_in_the_files_alone(navvy, world, folder, store):
    navvy.carry(10).start(0, 0).to(0, 10, ticks=6)
    world.restart_server()
    assert (len(on_disk(folder)), store.recall(SUBJECT)) == (1, ())


def test_a_save_that_fails_is_tried_again(navvy, world, folder, caplog):
    (folder / "data/tracks").write_text("in the way", encoding="utf-8")
    navvy.lay((0, 0), (0, 10), (0, 20))
    assert caplog.text.count("Track cannot be saved") == 1
    (folder / "data/tracks").unlink()
    world.wait(5)
    assert on_disk(folder) == texts(navvy)


def test_the_track_of_a_missing_world_waits_for_it(navvy, world, folder):
    navvy.lay((0, 0), (0, 10))
    (folder / "data/tracks/world").rename(folder / "data/tracks/moon")
    world.restart_server()
    world.tick(3)
    assert not navvy.network.tracks
    world.shim.events.append(WorldLoaded("moon", 0, 256, (-99, -99, 99, 99)))
    world.tick(2)
    assert [track.world for track in navvy.network.tracks.values()] == ["moon"]
