"""Hands out fork servers, one session at a time each."""

from __future__ import annotations

import queue
from collections.abc import Iterator
from contextlib import contextmanager

from grader.sandbox.outcomes import Program
from grader.sandbox.server import Server
from grader.sandbox.session import Session


class Sandbox:
    """Up to `workers` programs at once, from any threads. Servers start when first needed."""

    def __init__(self, workers: int = 1, confine: bool = True, user: int | None = None) -> None:
        self._servers = [Server(confine, user) for _ in range(workers)]
        self._idle: queue.LifoQueue[Server] = queue.LifoQueue()
        for server in self._servers:
            self._idle.put(server)

    @contextmanager
    def session(self, program: Program, trusted: bool = False) -> Iterator[Session]:
        """A `trusted` program also runs where the machine offers no confinement."""
        server = self._idle.get()
        try:
            session = Session(server, program, trusted)
            yield session
            session.close()
        except BaseException:
            server.stop()  # its worker may be anywhere in its work
            raise
        finally:
            self._idle.put(server)

    def close(self) -> None:
        for server in self._servers:
            server.interrupt()
        # A session under way fails at once and gives its server back.
        for server in [self._idle.get() for _ in self._servers]:
            server.stop()
            self._idle.put(server)
