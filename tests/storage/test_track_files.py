import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from pytest import approx

from vehicleframework.storage.store import Store
from vehicleframework.storage.track_files import (
    SUBJECT,
    LoadTracks,
    SaveTracks,
    TrackFile,
    TrackFiles,
    note_of,
)
from vehicleframework.storage.track_format import text_of
from vehicleframework.track import edits
from vehicleframework.track.network import Network
from vehicleframework.track.parts import Side

MAIN, BRANCH, JUNCTION = (TrackFile("world", name == "j", name) for name in ("main", "branch", "j"))


def java_track(name, points, **more):
    samples = [{"x": x, "y": 64, "z": z, "yaw": 0, "pitch": 0, "s": s} for s, (x, z) in enumerate(points)]
    segments = [
        {"fromIndex": index, "broken": index == 1, "health": 20.0} for index in range(len(points) - 1)
    ]
    return {"id": name, "world": "world", "loop": False, "samples": samples, "segments": segments, **more}


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@pytest.fixture
def files(tmp_path, store):
    main = java_track("main", [(0, z) for z in range(9)], builder="Alex")
    main["samples"][2]["roll"] = 3
    main["segments"][1]["fromIndex"] = 1.0
    junction = {"id": "j", "stem": "main", "s": 4, "facing": 1, "side": "LEFT", "thrown": True}
    junction |= {"branch": "branch", "turnoutS": 2, "label": None}
    contents = {
        MAIN: main,
        BRANCH: java_track("branch", [(0, 4), (0.6, 4.8), (1.2, 5.6)]),
        JUNCTION: junction,
    }
    for file, content in contents.items():
        write(tmp_path, file, json.dumps(content, indent=2))
    return TrackFiles(tmp_path, store)


def write(folder, file, text):
    path = folder / "data/tracks" / file.path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def load(files):
    return files.run(LoadTracks("world")).found


def test_the_java_plugins_files_load(files):
    found = load(files)
    assert (found[MAIN].length, found[MAIN].breaks, found[BRANCH].length) == (8, ([1], [2]), approx(2))
    junction = found[JUNCTION]
    assert (junction.place, junction.side, junction.thrown) == (("main", 4, 1), Side.LEFT, True)


def test_unknown_fields_outlast_an_edit(files):
    found, network = load(files), Network()
    network.apply(edits.lay(found[MAIN]))
    written = json.loads(text_of(edits.cut(network, "main", [0], "spare").tracks[0]))
    assert written["builder"] == "Alex"
    assert written["samples"][1] == {"x": 0, "y": 64, "z": 2, "yaw": 0, "pitch": 0, "s": 1, "roll": 3}
    assert written["segments"][0] == {"fromIndex": 0, "broken": True, "health": 20}
    assert json.loads(text_of(found[JUNCTION]))["label"] is None


@pytest.mark.parametrize("repeated", [[], [(0, 0)]])
def test_a_loop_may_repeat_its_first_sample(files, tmp_path, repeated):
    write(
        tmp_path,
        MAIN,
        json.dumps(java_track("main", [(0, 0), (-1, 0), (-1, 1), (0, 1), *repeated], loop=True)),
    )
    loop = load(files)[MAIN]
    assert (loop.length, loop.segments) == (4, 4)
    samples = json.loads(text_of(loop))["samples"]
    assert [sample["yaw"] for sample in samples] == [135, 45, -45, -135]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "Expecting value"),
        ("[]", "the file"),
        ("[" * 100_000, "nested too deeply"),
        (json.dumps(java_track("main", [(0, 0)])), "samples"),
        (json.dumps(java_track("main", [(0, 0), (0, 0)])), "too few"),
        (json.dumps(java_track("main", [(0, 0), (0, float("nan"))])), "samples.1.z"),
        (json.dumps(java_track("main", [(0, 0), (0, 500)])), "500 blocks"),
        (json.dumps(java_track("other", [(0, 0), (0, 1)])), "not the name of the file"),
    ],
    ids=range(8),
)
def test_an_unreadable_file_is_reported_and_left_alone(files, tmp_path, caplog, text, reason):
    path = write(tmp_path, MAIN, text)
    assert set(load(files)) == {BRANCH}
    assert str(path) in caplog.messages[0]
    assert reason in caplog.messages[0]
    assert "there is no readable track main" in caplog.messages[1]
    assert path.read_text(encoding="utf-8") == text


@pytest.mark.parametrize("step", range(5))
@pytest.mark.parametrize("noted", [True, False])
def test_a_crash_at_any_step_leaves_the_old_or_the_new_network(
    files, store, tmp_path, monkeypatch, step, noted
):
    """The old only if the database has lost the edit too."""
    old, network = load(files), Network()
    network.apply(edits.lay(old[MAIN]))
    shorter = edits.cut(network, "main", [0], "spare").tracks[0]
    notes = [note_of(MAIN, shorter), note_of(BRANCH, None), note_of(JUNCTION, None)]
    store.write({note.id: note for note in notes})
    steps = iter(range(9))

    def mortal(real):
        def call(*arguments):
            if next(steps) == step:
                raise SystemExit
            return real(*arguments)

        return call

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", mortal(Path.replace))
        patch.setattr(Path, "unlink", mortal(Path.unlink))
        with pytest.raises(SystemExit):
            files.run(SaveTracks())
    if not noted:
        store.write({note.id: replace(note, text=None) for note in notes})
    found, edited = load(TrackFiles(tmp_path, store)), step or noted
    assert (set(found), found[MAIN].length) == (({MAIN}, 7) if edited else ({MAIN, BRANCH, JUNCTION}, 8))
    assert store.recall(SUBJECT) == ()
