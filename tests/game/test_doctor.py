from dataclasses import replace

from vehicleframework.hosts.inspection import inspect_host
from vehicleframework.storage.requests import Failed
from vehicleframework.ui.doctor import database_kind


def test_the_doctor_is_for_admins_and_one_at_a_time(world, alex, guest):
    assert "vf.admin" in guest.type("/vf doctor")[0]
    assert "Checking" in alex.type("/vf doctor")[0]
    assert "already under way" in alex.type("/vf doctor")[0]


def test_the_doctor_reports_a_question_that_is_never_answered(world, alex, caplog):
    caplog.set_level("INFO", "vehicleframework")
    alex.type("/vf doctor")
    world.until(lambda: "PROBLEM Stopped: no Examined came" in alex.avatar.chat[-1], seconds=31)
    assert "VehicleFramework doctor: 1 problem" in caplog.messages
    assert "Checking" in alex.type("/vf doctor")[0]


def test_the_words_of_a_failing_database_stay_out_of_the_report(folder, store, monkeypatch):
    monkeypatch.setattr(store, "run", lambda request: Failed(request, "wrong password hunter2"))
    host = inspect_host(folder, store)
    assert (host.read_ms, host.write_ms) == (None, None)
    assert "hunter2" not in repr(host)


def test_of_the_database_only_the_kind_in_use_is_told(folder, store):
    local, url = inspect_host(folder, store), "postgresql://keeper:hunter2@db.example/fleet"
    remote = replace(local, network_database=True)
    assert database_kind(local, url) == "SQLite"
    assert database_kind(remote, url) == "PostgreSQL"
    assert database_kind(remote, "hunter2") == "on the network"
