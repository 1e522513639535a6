"""Serves the garage on loopback, and keeps its time. It needs the `garage` extra."""

import asyncio
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI
from nicegui import app, background_tasks, ui

from vehicleframework.hosts.garage import picture
from vehicleframework.hosts.garage.files import Watcher
from vehicleframework.hosts.garage.guard import Guard
from vehicleframework.hosts.garage.page import Page
from vehicleframework.hosts.garage.session import Garage, open_garage
from vehicleframework.physics.units import TICK_S

LOOK_SECONDS = 0.25
RECONNECT_SECONDS = 60


def serve(folder: Path, listener: socket.socket, announce: Callable[[str], None]) -> None:
    """Until it is interrupted. Every tab shows the same garage, which stands still while there is none."""
    site = FastAPI(openapi_url=None)
    guard, watcher = Guard(site, listener.getsockname()[1]), Watcher(folder)
    pages: dict[Any, Page] = {}
    with open_garage(folder) as garage:

        def open_page() -> None:
            pages[ui.context.client] = Page(garage)

        def begin() -> None:
            background_tasks.create(_keep_time(garage, pages))
            background_tasks.create(_reload_on_saves(garage, watcher))
            announce(guard.url)

        ui.page("/")(open_page)
        app.on_startup(begin)
        app.on_disconnect(lambda: garage.driver.press())
        app.on_delete(lambda client: pages.pop(client, None))
        ui.run_with(
            site,
            mount_path=f"/{guard.token}",
            title="Garage",
            tailwind=False,
            reconnect_timeout=RECONNECT_SECONDS,
            show_welcome_message=False,
            gzip_middleware_factory=None,
        )
        config = uvicorn.Config(guard, log_level="warning", proxy_headers=False, timeout_graceful_shutdown=2)
        uvicorn.Server(config).run([listener])


async def _keep_time(garage: Garage, pages: dict[Any, Page]) -> None:
    """A slow browser slows the game, rather than fall behind it. A hidden tab pauses it."""
    clock = asyncio.get_running_loop().time
    due = clock()
    while True:
        if watching := [
            page for client, page in pages.items() if client.has_socket_connection and page.keeps_up
        ]:
            garage.tick()
            frame = picture.frame(garage)
            for page in watching:
                page.refresh(frame)
        due = max(due + TICK_S, clock() + TICK_S / 10)
        await asyncio.sleep(due - clock())


async def _reload_on_saves(garage: Garage, watcher: Watcher) -> None:
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        if await asyncio.to_thread(watcher.has_news):
            garage.reload()
