"""What keeps other sites, and oversized requests, away from a server on the user's own machine."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from skyscrapers.api.registry import Route
from skyscrapers.api.request import failure

LOCAL_NAMES = ("127.0.0.1", "localhost")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Always revalidate, so that an upgrade never runs beside last version's modules.
    "Cache-Control": "no-cache",
}


class Guard:
    """Middleware that refuses foreign requests and sets the security headers on every reply."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        refusal = _refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal or self.app)(scope, receive, send_with_headers)


def _refusal(headers: Headers) -> JSONResponse | None:
    host = headers.get("host", "")
    # A hostile site can point its own name at 127.0.0.1, but the Host header still names it.
    if host.partition(":")[0].lower() not in LOCAL_NAMES:
        return JSONResponse(failure("This server answers only to 127.0.0.1 and localhost."), 400)
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return JSONResponse(failure("Pages from other sites may not use this server."), 403)
    return None


async def json_body(request: Request, route: Route) -> bytes:
    """The body, refused as soon as it is known to be too large."""
    too_large = HTTPException(413, route.too_large)
    if int(request.headers.get("content-length", 0)) > route.largest_body:
        raise too_large
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if media_type != "application/json":
        raise HTTPException(415, "Send JSON, with the header Content-Type: application/json.")
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > route.largest_body:
            raise too_large
    return bytes(body)
