"""Follows docs/tutorial.md, block by block."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
from typer.testing import CliRunner

from vehicleframework.cli.app import app
from vehicleframework.hosts.garage.session import open_garage

TUTORIAL = (Path(__file__).parents[2] / "docs/tutorial.md").read_text(encoding="utf-8")


def apply(diff):
    """Each `+` line replaces the `-` line above it, or else goes under the line above it."""
    file = Path(diff[0].removeprefix("--- "))
    text = file.read_text(encoding="utf-8")
    for above, line in pairwise(diff[1:]):
        if line.startswith("+"):
            old = "\n" + above[1:]
            assert text.count(old) == 1
            text = text.replace(old, ("" if above.startswith("-") else old) + "\n" + line[1:])
    file.write_text(text, encoding="utf-8")


def follow(leaving_out):
    """What each command printed."""
    printed = {}
    for language, block in re.findall(r"```(\w+)\n(.*?)```", TUTORIAL, re.DOTALL):
        if language == "diff":
            apply(block.splitlines())
            continue
        for _, command, *words in map(str.split, block.splitlines()):
            if command not in leaving_out:
                result = CliRunner().invoke(app, [command, *words], catch_exceptions=False)
                assert result.exit_code == 0, result.output
                printed[command] = result.output
    return printed


def test_its_edits_give_the_car_in_the_book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = follow(leaving_out={"check", "trial", "garage"})["physics"]
    assert all(figure in report for figure in ("Citroën 2CV6", "590", "21.3", "110", "FWD")), report


@pytest.mark.long
def test_the_car_reaches_its_speed_and_climbs_the_stairs(tmp_path, monkeypatch):
    pytest.importorskip("matplotlib", reason="the plot extra is not installed")
    monkeypatch.chdir(tmp_path)
    printed = follow(leaving_out={"garage"})
    assert "Errors: 0; warnings: 2" in printed["check"]
    assert round(float(re.search(r"Top speed \(km/h\) +([\d.]+)", printed["trial"])[1])) == 110
    assert Path("duck.png").exists()
    with open_garage(Path("workshop")) as garage:
        garage.pick("duck")
        garage.driver.press("W")
        garage.world.until(lambda: garage.driver.position.y > 67.9, seconds=20)
