"""Keeps every other site in the browser out of the garage.

NiceGUI's socket takes any origin, so nothing reaches it except through here.
"""

import secrets
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

LOOPBACK = "127.0.0.1"
_POLICY = b"default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'"
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
]


class Guard:
    """An ASGI application. The token is in the path, since a cookie would also go to every other port."""

    def __init__(self, app: Application, port: int) -> None:
        self.app = app
        self.token = secrets.token_urlsafe(24)
        self.url = f"http://{LOOPBACK}:{port}/{self.token}/"
        self._hosts = {f"{name}:{port}".removesuffix(":80").encode() for name in (LOOPBACK, "localhost")}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        if scope["type"] == "lifespan" or self._admits(scope):
            await self.app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            headers = [(b"content-type", b"text/plain")]
            await send_with_headers({"type": "http.response.start", "status": 403, "headers": headers})
            await send({"type": "http.response.body", "body": b"Open the address that `vf garage` printed."})

    def _admits(self, scope: Message) -> bool:
        """The host is checked because a site can point its own name at this machine."""
        headers = dict(scope["headers"])
        host, origin = headers.get(b"host"), headers.get(b"origin")
        if host not in self._hosts:
            return False
        own_page = origin == b"http://" + host or (origin is None and scope["type"] == "http")
        token = scope["path"].removeprefix("/").partition("/")[0]
        return own_page and secrets.compare_digest(token.encode(errors="replace"), self.token.encode())
