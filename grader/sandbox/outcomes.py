"""What goes into the sandbox and what comes out."""

from __future__ import annotations

from types import CodeType
from typing import Any, Literal, NamedTuple

from grader.errors import GraderError

Kind = Literal["error", "invalid", "crash", "time", "memory", "output", "skipped"]


class SandboxError(GraderError):
    """The sandbox failed before any submitted code ran, or its server was lost."""


class Program(NamedTuple):
    source: str | bytes
    entry: str
    seconds: float  # of CPU, for the import and for each call
    memory_mb: int
    provided: CodeType | None = None  # defines names for the source
    driver: CodeType | None = None  # defines run(entry, *arguments)
    borrowed: tuple[CodeType, ...] = ()  # more like `provided`, which the source can do without


class Line(NamedTuple):
    """One of the submission's own lines in a traceback."""

    number: int
    function: str
    text: str


class Failure(NamedTuple):
    kind: Kind
    message: str
    exception: str = ""
    lines: tuple[Line, ...] = ()
    at_import: bool = False


class Imported(NamedTuple):
    """How the import of a source went."""

    notes: tuple[str, ...]
    printed: str
    failure: Failure | None


class Other(NamedTuple):
    """Stands for a returned object that is not plain data."""

    type_name: str


class Outcome(NamedTuple):
    """One call: the value that it returned, unless there is a failure."""

    value: Any = None
    failure: Failure | None = None
    seconds: float = 0.0
    printed: str = ""
