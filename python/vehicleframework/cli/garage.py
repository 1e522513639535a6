"""`vf garage`."""

import signal
import socket
from contextlib import suppress
from pathlib import Path

import typer

from vehicleframework.cli.authoring import require_extra
from vehicleframework.hosts.garage.guard import LOOPBACK


def run(folder: Path, port: int) -> None:
    require_extra("garage", "nicegui")
    from vehicleframework.hosts.garage.server import serve

    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise typer.BadParameter(str(error), param_hint="--port") from error
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that its scratch folder goes either way.
    with listener, suppress(KeyboardInterrupt):
        serve(folder, listener, lambda url: typer.echo(f"The garage is at {url}\nCtrl+C stops it."))
