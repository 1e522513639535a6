import asyncio

import pytest

from vehicleframework.hosts.garage.guard import Guard

OWN = {"host": "127.0.0.1:8000", "origin": "http://127.0.0.1:8000"}


def reaches_the_page(kind, path="/{token}/", **changes):
    reached = []

    async def page(scope, receive, send):
        reached.append(scope)

    async def send(message):
        assert message.get("status", 403) == 403

    guard = Guard(page, 8000)
    headers = [(name.encode(), value.encode()) for name, value in (OWN | changes).items() if value]
    asyncio.run(guard({"type": kind, "path": path.format(token=guard.token), "headers": headers}, None, send))
    return bool(reached)


def test_its_own_page_gets_in():
    assert reaches_the_page("http", origin=None)
    assert reaches_the_page("websocket", "/{token}/socket")
    assert reaches_the_page("websocket", host="localhost:8000", origin="http://localhost:8000")


@pytest.mark.parametrize("kind", ["http", "websocket"])
@pytest.mark.parametrize(
    "fault",
    [
        {"path": "/"},
        {"path": "/{token}x/"},
        {"path": "/é/{token}/"},
        {"origin": "http://other.test"},
        {"origin": "http://127.0.0.1:8001"},
        {"origin": "null"},
        {"host": None},
        {"host": "other.test:8000", "origin": "http://other.test:8000"},
    ],
)
def test_nothing_else_does(kind, fault):
    assert not reaches_the_page(kind, **fault)


def test_a_socket_has_to_say_where_it_is_from():
    assert not reaches_the_page("websocket", origin=None)


def test_each_run_has_its_own_token():
    assert len({Guard(None, 8000).token for _ in range(3)}) == 3
