"""Runs Gradle on a JDK that suits it, installing either from conda-forge into .toolchain/ when needed."""

import asyncio
import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

GRADLE_VERSION = "9.3.1"
JDK_VERSIONS = range(21, 26)  # From the plugin's bytecode level to the newest that this Gradle runs on.
CLIENT_OPTIONS = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"  # It only talks to the daemon.
TOOLCHAIN = Path(__file__).resolve().parents[1] / ".toolchain"


def jdk_candidates() -> Iterator[Path]:
    if home := os.environ.get("JAVA_HOME"):
        yield Path(home)
    if javac := shutil.which("javac"):
        yield Path(javac).resolve().parents[1]
    yield from sorted(Path("/usr/lib/jvm").glob("*"))
    yield from sorted(Path("/Library/Java/JavaVirtualMachines").glob("*/Contents/Home"))


def suits(jdk: Path) -> bool:
    if not (jdk / "bin/javac").exists() or not (jdk / "release").exists():
        return False
    version = re.search(r'JAVA_VERSION="(\d+)', (jdk / "release").read_text(encoding="utf-8"))
    return version is not None and int(version[1]) in JDK_VERSIONS


def installed(name: str, version: str, *, with_dependencies: bool) -> Path:
    prefix = TOOLCHAIN / f"{name}-{version}"

    async def fetch() -> None:
        from rattler import VirtualPackage, install, solve

        records = await solve(
            ["conda-forge"], [f"{name}={version}"], virtual_packages=VirtualPackage.detect()
        )
        wanted = [record for record in records if with_dependencies or record.name.normalized == name]
        await install(wanted, prefix, show_progress=False)

    if not (prefix / "ready").exists():
        print(f"Installing {name} {version} into {prefix}", flush=True)
        asyncio.run(fetch())
        (prefix / "ready").touch()
    return prefix


def main() -> None:
    jdk = next(filter(suits, jdk_candidates()), None)
    jdk = jdk or installed("openjdk", str(JDK_VERSIONS[0]), with_dependencies=True) / "lib/jvm"
    gradle = installed("gradle", GRADLE_VERSION, with_dependencies=False) / "bin/gradle"
    environment = {"GRADLE_OPTS": CLIENT_OPTIONS, **os.environ, "JAVA_HOME": str(jdk)}
    os.execve(gradle, [str(gradle), *sys.argv[1:]], environment)


if __name__ == "__main__":
    main()
