"""Times a worker from outside, where the submission cannot stop the clock."""

from __future__ import annotations

import time

WALL_CLOCK_FACTOR = 2  # a call may sleep for this many times its CPU limit,
WALL_CLOCK_EXTRA = 1.0  # and this many seconds more


class Stopwatch:
    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._cpu, self._wall = self._now()

    def overrun(self, limit: float) -> str:
        """Which limit the worker has passed since the watch was started, or ''."""
        cpu, wall = self._now()
        if cpu - self._cpu > limit:
            return f"used more than {limit:g} s of CPU time"
        wall_limit = WALL_CLOCK_FACTOR * limit + WALL_CLOCK_EXTRA
        if wall - self._wall > wall_limit:
            return f"was still sleeping or waiting after {wall_limit:g} s"
        return ""

    def _now(self) -> tuple[float, float]:
        """CPU time, and wall time less the time spent queueing for a core."""
        cpu = queued = 0.0
        try:
            cpu = time.clock_gettime(~self._pid << 3 | 2)  # Linux's id for a process's CPU clock
            with open(f"/proc/{self._pid}/schedstat", "rb") as file:
                queued = int(file.read().split()[1]) / 1e9
        except OSError:
            pass  # not Linux: the wall clock alone keeps time
        return cpu, time.monotonic() - queued
