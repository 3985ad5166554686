"""Tries a notebook's doubtful statements. One that fails or does not end was scratch work."""

from __future__ import annotations

import signal
from collections.abc import Callable
from time import process_time
from typing import Any

_CPU_SECONDS = 0.5  # for all of them; each may take half of what is left
_LEAST_SECONDS = 0.02
_WALL_CLOCK_FACTOR = 4  # for one that sleeps


class _Stopped(BaseException):
    pass


class Trials:
    def __init__(self) -> None:
        self._left = _CPU_SECONDS
        self._running = False

    def run(self, action: Callable[..., None], *arguments: Any) -> str:
        """Why the action did not finish, or ''."""
        allowed, start = max(self._left / 2, _LEAST_SECONDS), process_time()
        try:
            try:
                self._running = True
                self._set_alarms(allowed)
                action(*arguments)
            finally:
                self._running = False
                self._set_alarms(0)
        except _Stopped:
            self._left -= allowed
            return f"it was stopped after {allowed:.2f} s"
        except BaseException as error:
            return f"it raised {type(error).__name__}: {error}"[:200]
        else:
            self._left -= process_time() - start
            return ""

    def _set_alarms(self, seconds: float) -> None:
        # They go on ringing, since a bare `except` may swallow the first.
        for number, timer, factor in (
            (signal.SIGPROF, signal.ITIMER_PROF, 1),
            (signal.SIGALRM, signal.ITIMER_REAL, _WALL_CLOCK_FACTOR),
        ):
            signal.signal(number, self._stop)
            signal.setitimer(timer, factor * seconds, _LEAST_SECONDS)

    def _stop(self, *_: object) -> None:
        if self._running:
            raise _Stopped
