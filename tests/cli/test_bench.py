import json

from typer.testing import CliRunner

from vehicleframework.cli.app import app


def test_the_benchmarks_vehicles_move_and_shoot():
    result = CliRunner().invoke(app, ["bench", "--vehicles", "4", "--seconds", "1", "--json"])

    figures = json.loads(result.stdout)
    assert figures["fewest_moving"] == figures["alive"] == 4
    assert figures["projectiles"] > 0
    assert 0 < figures["tick_ms_p50"] <= figures["tick_ms_p99"]


def test_a_script_that_is_no_yardstick_is_a_wrong_call(tmp_path):
    (script := tmp_path / "empty.py").touch()

    result = CliRunner().invoke(app, ["bench", "--yardstick", str(script)])

    assert result.exit_code == 2
    assert "measure()" in result.output
