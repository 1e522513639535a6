"""What 0.3.0 leaves after a crash: a note of each kind, and a change that only the journal has."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from storage.samples import FULL
from vehicleframework.hosts.backstage import Backstage
from vehicleframework.hosts.headless.world import HeadlessWorld
from vehicleframework.storage.database import DATABASE
from vehicleframework.storage.journal import JOURNAL
from vehicleframework.storage.opening import open_store
from vehicleframework.storage.records import SavedLoad
from vehicleframework.storage.requests import Search


def test_a_folder_of_0_3_0_opens_whole(tmp_path, catalog, clock, caplog):
    (tmp_path / "data").mkdir()
    for path, dump in ((DATABASE, "0.3.0.sql"), (JOURNAL, "0.3.0-journal.sql")):
        with closing(sqlite3.connect(tmp_path / path)) as connection:
            connection.executescript((Path(__file__).parent / "released" / dump).read_text(encoding="utf-8"))
    full_health, loads = {"hull": 200.0, "weapons.main_gun": 80.0}, {"main_gun": SavedLoad("ap_shell", 1, 4)}
    with open_store(tmp_path, catalog) as store:
        state = replace(FULL.state, full_health=full_health, loads=loads)
        assert store.read(Search((), owner=FULL.owner)) == (replace(FULL, state=state),)
        world = HeadlessWorld(Backstage(tmp_path, catalog, store))
        alex = world.player("Alex", at=(900, 64, 0))
        world.until(lambda: alex.seat == "driver")
        assert [track.length for track in world.engine.game.network.tracks.values()] == [8]
        assert world.shim.cargo.spilt == ['item:{"material":"rail","tag":null,"name":null,"lore":[]}']
        assert alex.type("/vf carried Alex") == ["23a7711a Sherman (tank) of Alex"]
        assert ["23a7711a" in item.tag for item in alex.avatar.inventory.elements()] == [True]
    assert not caplog.records
