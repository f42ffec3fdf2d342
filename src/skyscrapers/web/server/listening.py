"""Listen on this machine only, and run the application until Ctrl-C."""

import contextlib
import socket
from collections.abc import Callable

import uvicorn

from skyscrapers.web.server.app import make_app, make_pools

HOST = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """Take the port, or any free one for 0. Raises `OSError` if it cannot be had."""
    listener = socket.create_server((HOST, port))
    # Connections inherit this. Without it each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(listener: socket.socket, on_ready: Callable[[], object]) -> None:
    # uvicorn shuts down on Ctrl-C and then raises it again.
    with listener, contextlib.suppress(KeyboardInterrupt):
        _Server(on_ready).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], object]) -> None:
        self._on_ready = on_ready
        self._pools = make_pools()
        app = make_app(self._pools)
        super().__init__(
            uvicorn.Config(app, lifespan="off", ws="none", log_level="warning", server_header=False)
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        for pool in self._pools:
            pool.open()
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Workers go first, because uvicorn waits for every request that is under way.
        for pool in self._pools:
            pool.close()
        # It would also wait for the rest of a request that is half sent.
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)
