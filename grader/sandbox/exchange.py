"""The grader's side of one worker: send it calls, watch the clock, gather its frames."""

from __future__ import annotations

import os
import select
import signal

from grader.sandbox import decode
from grader.sandbox.clock import Stopwatch
from grader.sandbox.inside import wire
from grader.sandbox.outcomes import Failure, Outcome, SandboxError
from grader.sandbox.server import Server

KEPT_PRINT_BYTES = 2000  # of each call
_FLOOD_BYTES = 200_000  # a call that prints this much and runs out of time is busy printing
_TICK_MS = 50

TAMPERED = Failure("crash", "wrote to a descriptor that is reserved for the grader")
VANISHED = Failure("crash", "closed the descriptors that carry its results, or was killed")
OVERFLOWED = Failure("output", f"printed more than {wire.MAX_FILE_BYTES >> 20} MB")
FLOODED = Failure("output", "was still printing when its time ran out")


class Exchange:
    def __init__(self, server: Server, seconds: float) -> None:
        self._server, self._seconds = server, seconds
        self._read_to = self._printed_to = 0
        self.frames = 0

    def send(self, payload: bytes, wanted: int) -> tuple[list[Outcome], Failure | None]:
        """Up to `wanted` outcomes, and what stopped the worker if it did not ring after them."""
        channel, unsent = self._server.channel, memoryview(payload)
        outcomes: list[Outcome] = []
        poller = select.poll()
        watch: Stopwatch | None = None
        while True:
            progress = (len(unsent), len(outcomes))
            if unsent:
                unsent = unsent[self._write(unsent) :]
                poller.register(channel, select.POLLIN | (select.POLLOUT if unsent else 0))
            spoke = any(events & ~select.POLLOUT for _, events in poller.poll(_TICK_MS))
            heard = self._listen() if spoke else None
            try:
                leftover = self._gather(outcomes, wanted)
            except decode.Garbled:
                return outcomes, TAMPERED
            if heard:
                whole = heard == wire.RING and len(outcomes) == wanted and not leftover
                return outcomes, None if whole else TAMPERED
            if spoke:
                return outcomes, VANISHED
            if watch is None or progress != (len(unsent), len(outcomes)):
                watch = Stopwatch(self._server.worker_pid())
            elif overrun := watch.overrun(self._seconds):
                return outcomes, Failure("time", overrun)

    def autopsy(self, stop: Failure) -> Outcome:
        """End a worker that stopped early, and say what became of the call that it was on."""
        printed_size = os.fstat(self._server.printed).st_size
        flooding = printed_size - self._printed_to > _FLOOD_BYTES
        printed = self._printed(printed_size)
        self._server.next_worker()
        status, fault = self._server.last_end()
        if fault:
            raise SandboxError(f"the worker could not be set up: {fault}")
        if stop.kind == "time":
            return Outcome(None, FLOODED if flooding else stop, self._seconds, printed)
        return Outcome(None, _cause_of_death(os.waitstatus_to_exitcode(status)), 0.0, printed)

    def _write(self, data: memoryview) -> int:
        try:
            return self._server.channel.send(data)
        except BlockingIOError:
            return 0
        except ConnectionError:
            return len(data)  # nobody is left to read it

    def _listen(self) -> bytes:
        try:
            return self._server.channel.recv(2)
        except ConnectionError:
            return b""

    def _gather(self, outcomes: list[Outcome], wanted: int) -> bool:
        """Add the outcomes that have arrived. Returns whether part of another follows."""
        results = self._server.results
        data = os.pread(results, max(0, os.fstat(results).st_size - self._read_to), self._read_to)
        end = 0
        for frame in decode.frames(data):
            if len(outcomes) == wanted:
                raise decode.Garbled
            printed = self._printed(frame.printed) if frame.printed > self._printed_to else ""
            outcomes.append(Outcome(frame.value, frame.failure, frame.seconds, printed))
            self.frames += 1
            end = frame.end
        self._read_to += end
        return end < len(data)

    def _printed(self, end: int) -> str:
        size = max(0, end - self._printed_to)
        head = os.pread(self._server.printed, min(size, KEPT_PRINT_BYTES), self._printed_to)
        self._printed_to = end
        cut = f"\n[{size - len(head):,} more bytes]" if size > len(head) else ""
        return head.decode(errors="replace") + cut


def _cause_of_death(code: int) -> Failure:
    if code in (wire.CHANNEL_LOST, -signal.SIGKILL):
        return VANISHED
    if code == wire.OUT_OF_MEMORY:
        return Failure("memory", "ran out of memory")
    if code == -signal.SIGXFSZ:
        return OVERFLOWED
    if code in (-signal.SIGABRT, -signal.SIGSYS):
        return Failure("crash", "aborted the process")
    if code < 0:
        return Failure("crash", f"crashed the interpreter ({signal.strsignal(-code)})")
    return Failure("crash", f"exited early, with status {code}")
