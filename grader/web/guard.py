"""Lets in only the browser that was given the address. Whoever gets in can run code."""

from __future__ import annotations

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_NAMES = ("127.0.0.1", "localhost")
_HEADERS = {
    # NiceGUI needs inline scripts and eval. Nothing may come from elsewhere, or frame the page.
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:; "
    "frame-ancestors 'none'; form-action 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_REFUSAL = "Forbidden. Open the address that `grader serve` printed: its token is new each time.\n"


class Guard:
    """Wraps the whole application, so that static files and socket.io are behind it too."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token
        # A browser leaves out the default port.
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in _NAMES}
        # Cookies know no ports, so two servers would overwrite each other's.
        self._cookie = f"grader_{port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        has_token = self._is_token(request.query_params.get("token", ""))
        if not (self._is_local(request) and (has_token or self._has_cookie(request))):
            http = scope["type"] == "http"
            refusal = PlainTextResponse(_REFUSAL, 403) if http else WebSocketClose()
            return await refusal(scope, receive, send)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if has_token:
                    cookie = f"{self._cookie}={self._token}; Path=/; HttpOnly; SameSite=Strict"
                    headers.append("Set-Cookie", cookie)
            await send(message)

        await self._app(scope, receive, with_headers)

    def _is_local(self, request: HTTPConnection) -> bool:
        host = request.headers.get("host", "").lower()
        own = f"http://{host}"
        return host in self._hosts and request.headers.get("origin", own) == own

    def _has_cookie(self, request: HTTPConnection) -> bool:
        # A page on another local port is "same-site": its images and frames carry the cookie
        # and no Origin.
        ours = request.headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        return ours and self._is_token(request.cookies.get(self._cookie, ""))

    def _is_token(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(), self._token.encode())
