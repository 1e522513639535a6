import json
import re

import pytest

from vehicleframework.hosts import memory
from vehicleframework.hosts.memory import Container, advice, find_container

FOUR_GB = Container(4096, has_killed=False)
GB = str(2**30)


def machine(root, groups, files):
    texts = {"proc/self/cgroup": groups} | {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in texts.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text + "\n", encoding="utf-8")
    return find_container(root)


@pytest.mark.parametrize(
    ("groups", "files", "found"),
    [
        ("0::/", {"memory.max": GB, "memory.events": "oom 1\noom_kill 0"}, Container(1024, False)),
        ("0::/", {"memory.max": GB, "memory.events": "oom 1\noom_kill 2"}, Container(1024, True)),
        ("0::/", {"memory.max": "max"}, None),
        ("0::/a/b", {"a/memory.max": GB, "a/b/memory.max": GB + "0"}, Container(1024, False)),
        ("4:memory:/docker/1f\n0::/", {"memory/memory.limit_in_bytes": GB}, Container(1024, False)),
        (
            "4:memory:/a\n1:cpu:/",
            {"memory/a/memory.limit_in_bytes": GB, "memory/a/memory.oom_control": "under_oom 0\noom_kill 1"},
            Container(1024, True),
        ),
        ("4:memory:/", {"memory/memory.limit_in_bytes": "9223372036854771712"}, None),
    ],
)
def test_the_tightest_limit_is_found_in_either_version(tmp_path, groups, files, found):
    assert machine(tmp_path, groups, files) == found


def test_a_system_without_control_groups_has_no_limit(tmp_path):
    assert find_container(tmp_path) is None


def test_a_heap_that_fills_the_container_is_told_by_how_much():
    text = advice(FOUR_GB, 4096, ["-Xms4G", "-Xmx4G"], killed=False)
    # (4096 - 256 - 300) / 1.05
    assert text.endswith("-Xmx by 725 MB, to -Xmx3371M. Lower -Xms to the same, or Java will not start.")


def test_a_percentage_is_answered_with_a_percentage_unless_xmx_overrides_it():
    options = ["-Xms128M", "-XX:MaxRAMPercentage=95.0"]
    text = advice(FOUR_GB, 3891, options, killed=False)
    assert text.endswith("by 520 MB: set -XX:MaxRAMPercentage=82, or add -Xmx3371M.")
    assert "Percentage" not in advice(FOUR_GB, 3891, [*options, "-Xmx3891m"], killed=False)


@pytest.mark.parametrize("limit_mb", [1536, 2048, 6000, 32768])
def test_the_advised_heap_is_the_largest_that_draws_no_warning(limit_mb):
    container = Container(limit_mb, has_killed=False)
    advised_mb = int(re.search(r"-Xmx(\d+)M", advice(container, limit_mb, [], killed=False))[1])
    assert advice(container, advised_mb, [], killed=False) is None
    assert advice(container, advised_mb + 1, [], killed=False)


def test_a_container_too_small_for_any_server_needs_more_memory():
    assert advice(Container(1024, False), 1000, ["-Xmx1000M"], killed=False).endswith("Give it 583 MB more.")


def test_a_killed_core_blames_memory_only_if_the_kernel_killed():
    assert advice(FOUR_GB, 4096, ["-Xmx4G"], killed=True) is None
    text = advice(Container(4096, has_killed=True), 3072, ["-Xmx3G"], killed=True)
    assert text.startswith("The core was killed for lack of memory")
    assert text.endswith("Lower -Xmx by 256 MB, to -Xmx2816M.")


def test_only_a_core_that_the_shim_asks_gives_the_warning(monkeypatch, capsys):
    monkeypatch.setattr(memory, "find_container", lambda root: FOUR_GB)
    memory.warn_if_short()
    assert capsys.readouterr().out == ""
    jvm = {"heap_bytes": 2**32, "options": ["-Xmx4G"], "core_killed": False}
    monkeypatch.setenv("VEHICLEFRAMEWORK_JVM", json.dumps(jvm))
    memory.warn_if_short()
    assert capsys.readouterr().out.startswith("WARNING The container allows 4096 MB")
