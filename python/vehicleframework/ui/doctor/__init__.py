"""`/vf doctor`: checks what only a live server can show, and reports it with nothing private in it."""

import logging
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from vehicleframework.game.examination import Examination, HostInspected, InspectHost
from vehicleframework.game.game import Game
from vehicleframework.game.refusal import RefusalError
from vehicleframework.game.survey import section_at
from vehicleframework.protocol.doctor import Examine, Examined, SeatTried, TrySeat
from vehicleframework.protocol.events import CommandTyped
from vehicleframework.protocol.screen import Tell
from vehicleframework.protocol.values import Place
from vehicleframework.ui.doctor.renderers import check_displays, check_model_engine
from vehicleframework.ui.doctor.visit import PATIENCE_TICKS, NoAnswerError, Steps, Visit

SOFT_DEPENDENCIES = ("ModelEngine", "MMOItems", "ItemsAdder")
ROUND_TRIPS = 10
SLOW_TICKS = 2
SLOW_STORAGE_MS = 250
LOW_DISK_BYTES = 100 << 20
OVERHEAD_BLOCKS = 24
DATABASES = {"postgres": "PostgreSQL", "mariadb": "MariaDB", "mysql": "MySQL"}
"""By the start of their URLs."""

log = logging.getLogger(__name__)


def examine(game: Game, typed: CommandTyped) -> None:
    if game.examination:
        raise RefusalError("doctor.busy")
    game.examination = Examination(game.new_id())
    game.examination.steps = _run(Visit(game, game.examination), typed)
    game.tell(typed.player, "doctor.begun")


def is_about_probe(game: Game, event: object) -> bool:
    return game.examination is not None and getattr(event, "vehicle", None) == game.examination.probe


def on_answer(game: Game, answer: object) -> None:
    if game.examination:
        game.examination.answers[type(answer)] = answer


def advance(game: Game) -> None:
    """Call after a tick's events, so that an answer is met by the next question in the same tick."""
    if game.examination:
        next(game.examination.steps, None)


def _run(visit: Visit, typed: CommandTyped) -> Steps[None]:
    try:
        yield from _check_all(visit, typed.place)
    except NoAnswerError as silence:
        visit.fault("Stopped", f"no {silence} came within {PATIENCE_TICKS} ticks")
    finally:
        visit.game.examination = None
    lines = list(_report(visit))
    for line in lines:
        visit.game.outbox.order(Tell(typed.player, line))
    if typed.player:  # What the console is told is in the log already.
        for line in lines:
            log.info("%s", line[2:])


def _report(visit: Visit) -> Iterator[str]:
    problems = "problem" if visit.faults == 1 else "problems"
    yield f"§6VehicleFramework doctor: {visit.faults or 'no'} {problems}"
    yield from visit.lines


def _check_all(visit: Visit, sender_place: Place | None) -> Steps[None]:
    game = visit.game
    server = yield from _check_server(visit)
    yield from _check_host(visit)
    players = (player.place for player in game.vicinity.players.values())
    ground = sender_place or next(players, server.spawn)  # ModelEngine may not pose what nobody is near.
    x, y, z = ground.position
    place, holder = Place(ground.world, (x, y + OVERHEAD_BLOCKS, z)), game.fleet.new_handle()
    game.survey.cover(holder, place.world, [section := section_at(place.position)], hold=True)
    try:
        (section,) = game.survey.within_world(place.world, [section])
        yield from visit.until("loaded chunk", lambda: game.terrain.knows(place.world, section))
        yield from _check_seats(visit, place)
        yield from check_displays(visit, place)
        if "ModelEngine" in server.versions:
            yield from check_model_engine(visit, place)
    finally:
        if game.survey.has_world(place.world):
            game.survey.uncover(holder)


def _check_server(visit: Visit) -> Steps[Examined]:
    answers = []
    for _ in range(ROUND_TRIPS + 1):
        answers.append((yield from visit.ask(Examine(SOFT_DEPENDENCIES), Examined)))
    versions = answers[0].versions
    for name in dict.fromkeys((*versions, *SOFT_DEPENDENCIES)):
        visit.note(name, versions.get(name, "not running"))
    delays = [later.time_ms - earlier.time_ms for earlier, later in pairwise(answers)]
    ticks = median(later.tick - earlier.tick for earlier, later in pairwise(answers))
    text = f"round trip {median(delays):.0f} ms, at worst {max(delays):.0f} ms; {ticks:g} in ticks"
    visit.judge("Bridge", text, sound=ticks <= SLOW_TICKS)
    return answers[0]


def _check_seats(visit: Visit, place: Place) -> Steps[None]:
    tried = yield from visit.ask(TrySeat(place), SeatTried)
    meanings = {
        "setPos": "moved by setPos",
        "teleport": "moved by teleport, which raises events and may make riders drift",
        None: "another plugin refused to spawn or move one here",
    }
    visit.judge("Seats", meanings[tried.means], sound=tried.means == "setPos")


def _check_host(visit: Visit) -> Steps[None]:
    catalog = visit.game.catalog
    counts = (
        f"{len(catalog.vehicles)} vehicles, {len(catalog.errors)} errors, {len(catalog.warnings)} warnings"
    )
    visit.judge("Content", counts, sound=not catalog.errors)
    visit.game.outbox.request(InspectHost())
    host = yield from visit.answer(HostInspected)
    visit.note("Python", f"{host.python} on {host.system}")
    libraries = ", ".join(f"{name} {version}" for name, version in host.libraries.items())
    visit.judge("Libraries", libraries, sound="missing" not in host.libraries.values())
    visit.judge(
        "Disk", f"{host.free_disk_bytes >> 20:,} MiB free", sound=host.free_disk_bytes > LOW_DISK_BYTES
    )
    visit.note("Database", database_kind(host, catalog.config.storage.url))
    if host.read_ms is None or host.write_ms is None:
        visit.fault("Storage", f"{'reading' if host.read_ms is None else 'writing'} failed; the log says why")
    else:
        times = f"read in {host.read_ms:.1f} ms, written in {host.write_ms:.1f} ms"
        visit.judge("Storage", times, sound=max(host.read_ms, host.write_ms) < SLOW_STORAGE_MS)


def database_kind(host: HostInspected, url: str | None) -> str:
    """Repeats nothing of the URL, which a reload may have changed since the store was opened."""
    if not host.network_database:
        return "SQLite"
    kinds = (kind for start, kind in DATABASES.items() if (url or "").strip().lower().startswith(start))
    return next(kinds, "on the network")
