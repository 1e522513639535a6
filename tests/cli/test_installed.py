"""`vf` away from the checkout. It borrows its dependencies from this environment, and needs no network."""

import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from vehicleframework.storage.store import Store

CHECKOUT = Path(__file__).resolve().parents[2]


def run(*words, **options):
    return subprocess.run(words, check=True, capture_output=True, encoding="utf-8", **options).stdout


def wheel(scratch):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", scratch / "dist", CHECKOUT)
    return next((scratch / "dist").glob("*.whl"))


def git_url(_):
    if not (CHECKOUT / ".git").exists():
        pytest.skip("this copy is not a git repository")
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, pytest.param(git_url, marks=pytest.mark.long)])
def test_vf_works_when_installed_from(source, tmp_path):
    site = tmp_path / "site"
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-compile",
        "--no-build-isolation",
        "--target",
        site,
        source(tmp_path),
    )
    away = {
        "cwd": tmp_path,
        "env": os.environ | {"PYTHONPATH": str(site), "LANG": "C", "PYTHONDONTWRITEBYTECODE": ""},
    }

    def vf(*words):
        return json.loads(run(site / "bin/vf", *words, "--json", **away))

    probe = "from vehicleframework.content.starter import BUNDLED; print(BUNDLED)"
    assert Path(run(sys.executable, "-c", probe, **away).strip()).is_relative_to(site)
    assert "vehicles/jeep.yml" in vf("init", "plugin")["written"]
    assert "jeep" in vf("check", "plugin")["vehicles"]
    assert vf("trial", "plugin", "jeep", "--throttle", "0.1")["top_speed_kmh"] == pytest.approx(
        10.5, rel=0.03
    )
    with closing(Store(tmp_path / "plugin")):
        assert vf("vehicles", "plugin") == {"vehicles": []}
