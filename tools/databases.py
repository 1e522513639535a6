"""Runs a command while a PostgreSQL and a MariaDB server are up on loopback, for the storage tests.

    .venv/bin/python tools/databases.py .venv/bin/pytest -m network

What is not installed is unpacked into .toolchain/, without root: PostgreSQL from conda-forge, and MariaDB
from Debian's packages.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from gradle import TOOLCHAIN, installed

MARIADB_PACKAGES = ("mariadb-server-core", "libaio1", "libnuma1", "liburing2")
START_SECONDS = 120
UNPRIVILEGED: dict[str, Any] = {"user": "nobody"} if os.geteuid() == 0 else {}
"""Neither server runs as root."""


def postgresql_programs() -> Path:
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return debians[-1].parent if debians else installed("postgresql", "17", with_dependencies=True) / "bin"


def mariadb_root() -> Path:
    root = TOOLCHAIN / "mariadb"
    if not (root / "ready").exists():
        print(f"Installing MariaDB into {root}", flush=True)
        with TemporaryDirectory() as scratch:
            options = [f"Dir::State::Lists={scratch}", f"Dir::Cache={scratch}", "Acquire::Languages=none"]
            options += ["Acquire::Retries=3"]
            apt = ["apt-get", "-qq", *(f"-o{option}" for option in options)]
            subprocess.run([*apt, "update"], check=True)
            subprocess.run([*apt, "download", *MARIADB_PACKAGES], cwd=scratch, check=True)
            root.mkdir(parents=True, exist_ok=True)
            for package in Path(scratch).glob("*.deb"):
                subprocess.run(["dpkg", "--extract", package, root], check=True)
        (root / "ready").touch()
    return root


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def running(command: list[Any], home: Path, ready: str, stop: int, **options: Any) -> Iterator[None]:
    log = home / f"{Path(command[0]).name}.log"
    with (
        log.open("wb") as output,
        subprocess.Popen(
            command, stdout=output, stderr=output, cwd=home, **UNPRIVILEGED, **options
        ) as server,
    ):
        try:
            deadline = time.monotonic() + START_SECONDS
            while ready not in (said := log.read_text(encoding="utf-8")):
                if server.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"{command[0]} did not start:\n{said}")
                time.sleep(0.1)
            yield
        finally:
            server.send_signal(stop)


@contextmanager
def postgresql(home: Path, password: str) -> Iterator[str]:
    programs, data, port = postgresql_programs(), home / "postgresql", free_port()
    (home / "password").write_text(password, encoding="utf-8")
    make: list[Any] = [
        programs / "initdb",
        data,
        "--username=vf",
        "--pwfile=password",
        "--auth=md5",
    ]
    make += ["--encoding=UTF8", "--locale=C", "--no-sync"]
    subprocess.run(make, cwd=home, stdout=subprocess.DEVNULL, check=True, **UNPRIVILEGED)
    serve = [programs / "postgres", "-D", data, "-h", "127.0.0.1", "-p", str(port), "-k", "", "-F"]
    with running(serve, home, "ready to accept connections", signal.SIGINT):
        yield f"postgresql://vf:{password}@127.0.0.1:{port}/postgres"


@contextmanager
def mariadb(home: Path, password: str) -> Iterator[str]:
    root, port = mariadb_root(), free_port()
    shutil.copytree(root, home / "mariadb")  # The checkout may be closed to other users.
    root = home / "mariadb"
    environment = {"LD_LIBRARY_PATH": ":".join(map(str, root.glob("**/lib/*-linux-gnu")))}
    shared = root / "usr/share/mysql"
    server: list[Any] = [root / "usr/sbin/mariadbd", "--no-defaults", f"--datadir={home}/mariadb-data"]
    server += [f"--basedir={root}/usr", f"--lc-messages-dir={shared}", f"--tmpdir={home}"]
    server += ["--innodb-log-file-size=32M", "--innodb-flush-log-at-trx-commit=0", "--debug-no-sync"]
    server += ["--table-open-cache=200"]
    subprocess.run(["mkdir", "mariadb-data"], cwd=home, check=True, **UNPRIVILEGED)
    script = "CREATE DATABASE mysql;\nUSE mysql;\n" + (shared / "mysql_system_tables.sql").read_text("utf-8")
    bootstrap = [*server, "--bootstrap", "--silent-startup"]
    subprocess.run(bootstrap, input=script.encode(), env=environment, cwd=home, check=True, **UNPRIVILEGED)
    grant = f"GRANT ALL ON *.* TO vf@'127.0.0.1' IDENTIFIED BY '{password}';\n"
    (home / "grant.sql").write_text(grant, encoding="utf-8")
    server += ["--bind-address=127.0.0.1", f"--port={port}", f"--socket={home}/socket", "--skip-name-resolve"]
    server += [f"--init-file={home}/grant.sql"]
    with running(server, home, "ready for connections", signal.SIGKILL, env=environment):
        yield f"mariadb://vf:{password}@127.0.0.1:{port}/mysql"


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with ExitStack() as stack:
        home, password = Path(stack.enter_context(TemporaryDirectory())), secrets.token_hex()
        if UNPRIVILEGED:
            shutil.chown(home, **UNPRIVILEGED)
        urls = {
            "VF_TEST_POSTGRESQL": stack.enter_context(postgresql(home, password)),
            "VF_TEST_MARIADB": stack.enter_context(mariadb(home, password)),
        }
        status = subprocess.run(sys.argv[1:], env={**os.environ, **urls}).returncode
    sys.exit(status)


if __name__ == "__main__":
    main()
