"""Gathers the files of an offline install. It runs from inside the jar, and needs only Python and pip."""

import argparse
import hashlib
import json
import shutil
import subprocess
import sys
import zipfile
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote
from urllib.request import urlopen

from pip._vendor.packaging.markers import Marker

TIMEOUT_SECONDS = 60
GLIBC_MINOR_VERSIONS = range(17, 29)


def main() -> str | None:
    """Returns what went wrong."""
    code = Path(sys.argv[0])
    core = zipfile.Path(code.parent, f"{code.name}/") if code.parent.is_file() else code
    pins = json.loads((core / "cpython.json").read_bytes())
    parser = argparse.ArgumentParser(prog=f"python3 {code}", description="Gathers an offline install.")
    parser.add_argument("platform", choices=pins["sha256"], help="the server's")
    parser.add_argument("--into", type=Path, default=Path("offline"), metavar="DIR", help="default: offline")
    parser.add_argument("--mirror", default=pins["mirror"], metavar="URL", help="as python-mirror")
    call = parser.parse_args()

    archive = f"cpython-{pins['version']}+{pins['release']}-{call.platform}-install_only_stripped.tar.gz"
    address = f"{call.mirror.rstrip('/')}/{pins['release']}/{quote(archive)}"
    requirements = (core / "requirements.txt").read_text(encoding="utf-8")
    try:
        call.into.mkdir(parents=True, exist_ok=True)
        fetch_archive(address, pins["sha256"][call.platform], call.into / archive)
        fetch_wheels(requirements, call.platform, pins["version"], call.into / "wheels")
    except (OSError, HTTPException, ValueError) as error:
        return f"Could not fetch {archive}: {error}"
    except subprocess.CalledProcessError:
        return "Pip could not fetch the wheels."
    print(f"Copy {call.into} to the server, as plugins/VehicleFramework/offline.")
    return None


def fetch_archive(address: str, sha256: str, target: Path) -> None:
    if target.exists() and _sha256(target) == sha256:
        return
    with TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch, target.name)
        with urlopen(address, timeout=TIMEOUT_SECONDS) as response, draft.open("wb") as file:
            shutil.copyfileobj(response, file)
        if _sha256(draft) != sha256:
            raise ValueError("it does not match its pinned hash")
        draft.replace(target)


def fetch_wheels(requirements: str, platform: str, version: str, folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        listing = Path(scratch, "requirements.txt")
        listing.write_text("\n".join(requirements_for(requirements, platform, version)), encoding="utf-8")
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        command += ["--require-hashes", "--no-deps", "--only-binary=:all:", "--implementation=cp"]
        command += [f"--python-version={version}", *(f"--platform={tag}" for tag in wheel_tags(platform))]
        subprocess.run([*command, f"--dest={folder}", f"--requirement={listing}"], check=True)


def requirements_for(requirements: str, platform: str, version: str) -> list[str]:
    """Settles each marker for the server. Pip would judge it by the machine that it runs on."""
    windows, mac = "windows" in platform, "darwin" in platform
    server = {
        "implementation_name": "cpython",
        "platform_python_implementation": "CPython",
        "python_full_version": version,
        "python_version": version.rpartition(".")[0],
        "os_name": "nt" if windows else "posix",
        "sys_platform": "win32" if windows else "darwin" if mac else "linux",
        "platform_system": "Windows" if windows else "Darwin" if mac else "Linux",
        "platform_machine": _machine(platform),
    }
    wanted = []
    for line in requirements.replace("\\\n", " ").splitlines():
        requirement, option, hashes = line.partition("--hash")
        package, _, marker = requirement.partition(";")
        if not marker or Marker(marker.strip()).evaluate(server):
            wanted.append(f"{package.strip()} {option}{hashes}")
    return wanted


def wheel_tags(platform: str) -> list[str]:
    machine = _machine(platform).lower()
    match platform.rpartition("-")[2]:
        case "gnu":
            versions = ["2014", *(f"_2_{minor}" for minor in GLIBC_MINOR_VERSIONS)]
            return [f"manylinux{version}_{machine}" for version in versions]
        case "musl":
            return [f"musllinux_1_{minor}_{machine}" for minor in (1, 2)]
        case "darwin":
            return [f"macosx_13_0_{machine}"]  # Pip adds the older versions itself.
        case _:
            return [f"win_{machine}"]


def _machine(platform: str) -> str:
    names = {"x86_64-pc-windows-msvc": "AMD64", "aarch64-apple-darwin": "arm64"}
    return names.get(platform, platform.partition("-")[0])


def _sha256(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()
