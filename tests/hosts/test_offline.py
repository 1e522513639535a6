"""Every jar here pins a folder as its mirror, so nothing reaches for the network."""

import hashlib
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from vehicleframework.hosts import offline

ROOT = Path(__file__).resolve().parents[2]
PLATFORM = "aarch64-unknown-linux-musl"
ARCHIVE = f"cpython-3.13.0+1-{PLATFORM}-install_only_stripped.tar.gz"


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def test_markers_are_settled_for_the_server_and_not_for_this_machine():
    requirements = (
        "a==1 ; python_full_version < '3.12' \\\n    --hash=sha256:1\n"
        "a==2 ; python_full_version >= '3.12' \\\n    --hash=sha256:2 \\\n    --hash=sha256:3\n"
        "b==1 ; sys_platform == 'win32' \\\n    --hash=sha256:4\n"
    )
    a, b = ["a==2", "--hash=sha256:2", "--hash=sha256:3"], ["b==1", "--hash=sha256:4"]
    for platform, wanted in {PLATFORM: [a], "x86_64-pc-windows-msvc": [a, b]}.items():
        assert [line.split() for line in offline.requirements_for(requirements, platform, "3.13.0")] == wanted


def test_a_wrong_archive_is_not_kept(tmp_path):
    (tmp_path / "wrong").write_bytes(b"wrong")
    with pytest.raises(ValueError, match="pinned hash"):
        offline.fetch_archive((tmp_path / "wrong").as_uri(), sha256(b"right"), tmp_path / ARCHIVE)
    assert [path.name for path in tmp_path.iterdir()] == ["wrong"]


@pytest.mark.long
def test_the_jar_gathers_the_files_for_another_platform(tmp_path):
    (tmp_path / "1").mkdir()
    (tmp_path / "1" / ARCHIVE).write_bytes(b"python")
    wheels = [f"a-1-cp313-cp313-{tag}.whl" for tag in ("musllinux_1_2_aarch64", "manylinux2014_x86_64")]
    for name in wheels:
        with zipfile.ZipFile(tmp_path / name, "w") as wheel:
            wheel.writestr("a-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: a\nVersion: 1\n")
            wheel.writestr("a-1.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    hashes = " ".join(f"--hash=sha256:{sha256((tmp_path / name).read_bytes())}" for name in wheels)
    pins = {"mirror": tmp_path.as_uri(), "release": "1", "version": "3.13.0"}
    with zipfile.ZipFile(tmp_path / "plugin.jar", "w") as jar:
        jar.writestr("core/cpython.json", json.dumps(pins | {"sha256": {PLATFORM: sha256(b"python")}}))
        jar.writestr("core/requirements.txt", f"a==1 {hashes}")
        for module in (
            "__main__",
            *(f"vehicleframework/{m}" for m in ("__init__", "hosts/__init__", "hosts/offline")),
        ):
            jar.write(ROOT / f"python/{module}.py", f"core/{module}.py")

    local_index = os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": tmp_path.as_uri()}
    subprocess.run([sys.executable, "plugin.jar/core", PLATFORM], cwd=tmp_path, env=local_index, check=True)
    assert (tmp_path / "offline" / ARCHIVE).read_bytes() == b"python"
    assert [path.name for path in (tmp_path / "offline/wheels").iterdir()] == wheels[:1]
