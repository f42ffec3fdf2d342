"""Python's own file server on loopback, with a built site under a sub-path."""

from collections.abc import Callable
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

SUB_PATH = "/some/where/"


class FileHost:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.port = 0
        #: The path of each request, from the site's top.
        self.requests: list[str] = []
        #: Sees each request first, with that path, and returns True if it has answered.
        self.interfere: Callable[[SimpleHTTPRequestHandler, str], object] = lambda *_: False

    def start(self) -> "FileHost":
        """On any free port the first time, and on the same one after a stop."""
        self._server = _Server(("127.0.0.1", self.port), _handler(self))
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    __enter__ = start

    def __exit__(self, *error: object) -> None:
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


def _handler(host: FileHost) -> type[SimpleHTTPRequestHandler]:
    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self) -> None:
            path = self.path.removeprefix(SUB_PATH)
            host.requests.append(path)
            with suppress(ConnectionError):
                if not self.path.startswith(SUB_PATH):
                    self.send_error(404)
                elif not host.interfere(self, path):
                    super().do_GET()

        def translate_path(self, path: str) -> str:
            self.directory = str(host.folder)
            return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

        def log_message(self, *details: object) -> None:
            pass

    return Handler
