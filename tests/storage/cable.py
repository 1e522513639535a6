"""A relay on loopback to a test's database server, which the test can pull out."""

import select
import socket
import threading
from contextlib import suppress

from vehicleframework.storage.network import parse_url


class Cable:
    """`state` is "whole", "cut" (connections end) or "silent" (they stay, and nothing passes)."""

    def __init__(self, url):
        self.state = "whole"
        self.sends_left = None
        """The connection that makes this many more sends to the server ends before it hears the answer."""
        self._port = parse_url(url).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = url.replace(f":{self._port}/", f":{self._listener.getsockname()[1]}/")
        self._peers = {}
        self._clients = set()
        self._thread = threading.Thread(target=self._relay)
        self._thread.start()

    def close(self):
        self.state = None
        self._thread.join()

    def _relay(self):
        while self.state:
            for end in select.select([self._listener, *self._peers], [], [], 0.01)[0]:
                if end is self._listener:
                    self._accept()
                elif end in self._peers and not self._carry(end):
                    self._drop(end)
            while self.state == "cut" and self._peers:
                self._drop(next(iter(self._peers)))
        for end in [self._listener, *self._peers]:
            end.close()

    def _drop(self, end):
        other = self._peers.pop(end)
        self._peers.pop(other).close()
        other.close()

    def _accept(self):
        client, server = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._port))
        self._peers |= {client: server, server: client}
        self._clients.add(client)
        for end in (client, server):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def _carry(self, end):
        with suppress(OSError):
            if not (data := end.recv(2**16)) or self.state == "cut":
                return False
            if self.state == "whole":
                self._peers[end].sendall(data)
            if end in self._clients and self.sends_left is not None:
                self.sends_left -= 1
                return self.sends_left != -1
            return True
        return False
