"""The core as the shim's child process. It runs in the plugin folder, and reads its port from its input."""

import json
import logging
import os
import secrets
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from py4j.protocol import Py4JError, Py4JJavaError

from vehicleframework.content import starter
from vehicleframework.engine import Engine
from vehicleframework.game.reloading import log_content
from vehicleframework.hosts.backstage import Backstage, open_backstage
from vehicleframework.hosts.collector import collect_seldom
from vehicleframework.hosts.errands import Errands
from vehicleframework.hosts.link import Link
from vehicleframework.protocol.events import Stopping
from vehicleframework.protocol.frames import no_poses
from vehicleframework.protocol.orders import Halt
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.requests import Failed

LAST_SAVE_SECONDS = 5

log = logging.getLogger("vehicleframework")


def serve(link: Link, backstage: Backstage) -> None:
    engine = Engine(backstage.catalog, seed=secrets.randbits(128))
    log_content(backstage.catalog)
    with ThreadPoolExecutor(max_workers=1) as worker:
        errands, output = Errands(worker, backstage.run), engine.start()
        while not engine.stopped:
            try:
                events = link.exchange(output.orders, output.poses)
            except Py4JJavaError:
                raise  # The shim lives, and gives this tick's events to the next core. So save nothing.
            except Py4JError:
                log.warning("The server no longer answers. Saving, and stopping.")
                events = [Stopping()]
            # Only now that the shim has the tick's orders may the database learn of it.
            outcomes = errands.exchange(output.requests)
            with backstage.stopwatch.timing():
                output = engine.tick([*outcomes, *events])
        for outcome in worker.map(backstage.run, output.requests):
            if isinstance(outcome, Failed):
                log.error("The last save failed: %s.", outcome.reason)


def exit_when_the_server_is_gone() -> None:
    """`serve` notices by itself, and saves. This ends a core that is too stuck to."""
    while os.read(sys.stdin.fileno(), 1):
        pass
    time.sleep(LAST_SAVE_SECONDS)
    os._exit(1)


def main() -> None:
    logging.basicConfig(format="%(levelname)s %(message)s", level=logging.WARNING, stream=sys.stdout)
    log.setLevel(logging.INFO)
    logging.getLogger("py4j").setLevel(logging.CRITICAL)
    # Ctrl+C and service managers signal the whole process group. The shim says when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)

    greeting = json.loads(sys.stdin.readline())
    threading.Thread(target=exit_when_the_server_is_gone, daemon=True).start()
    link = Link(greeting["port"], greeting["token"])
    folder = Path()
    with ExitStack() as stack:
        try:
            if starter.is_new(folder):
                starter.write_starter(folder)
            backstage = stack.enter_context(open_backstage(folder, resuming=link.epoch > 1))
        except (OSError, StorageError) as error:
            link.exchange([Halt(str(error))], no_poses())
            return
        collect_seldom()
        serve(link, backstage)


if __name__ == "__main__":
    main()
