"""Turns the paths on a command line into one stream of submissions."""

from __future__ import annotations

import itertools
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from typing import IO

from grader.errors import GraderError
from grader.problemset.catalogue import ProblemSet
from grader.submissions import archives, folders, roster, samples
from grader.submissions.coursework import Coursework
from grader.submissions.members import Member, is_code
from grader.submissions.roster import HandIn
from grader.submissions.submission import Submission

_SAMPLES = ".jsonl", ".ndjson", ".json", ".gz"
_OTHER_ARCHIVES = ".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.bz2", ".7z", ".rar"


class Intake:
    """Lists every path at once, so that a mistake stops the run before it starts, and reads lazily.

    wanted: the problems asked for, if any.
    note: is told of what is left out.
    ignored: a folder of the grader's own, which may lie among the students'.
    """

    def __init__(
        self,
        paths: Sequence[str],
        problems: ProblemSet,
        wanted: Sequence[str],
        note: Callable[[str], object],
        stack: ExitStack,
        ignored: str | None = None,
    ) -> None:
        self._note, self._stack, self._ignored = note, stack, ignored
        self._rows_each = max(1, len(wanted))
        self._coursework = Coursework(problems, wanted)
        self._samples = samples.Samples(problems, wanted[0] if wanted else "")
        self._parts: list[HandIn | str] = []
        distinct: dict[str, str] = {}
        for path in paths:
            distinct.setdefault(os.path.realpath(path), path)
        for kind, group in itertools.groupby(distinct.values(), _kind):
            if kind == "file":
                files = [Member(path, partial(_open, path)) for path in group]
                self._parts += roster.of_files(files, note)
            else:
                self._parts += [part for path in group for part in self._parts_of(kind, path)]
        self._coursework.hand_ins = [part for part in self._parts if isinstance(part, HandIn)]
        self.has_samples = len(self._coursework.hand_ins) < len(self._parts)
        if self.has_samples and len(wanted) > 1:
            raise GraderError("a sample is for one problem: give --problem once, or not at all")

    def __iter__(self) -> Iterator[Submission]:
        for part in self._parts:
            if isinstance(part, HandIn):
                yield from self._coursework.submissions(part)
            else:
                yield from self._samples.read(part)

    def estimate(self) -> int:
        """About how many submissions there are. This reads through the files of samples."""
        return sum(
            self._rows_each if isinstance(part, HandIn) else sum(1 for _ in samples.lines(part))
            for part in self._parts
        )

    def _parts_of(self, kind: str, path: str) -> Sequence[HandIn | str]:
        found: Sequence[HandIn | str]
        if kind == "samples":
            found = [path] if _has_samples(path) else []
        else:
            members = self._in_zip(path) if kind == "zip" else self._in_folder(path)
            found = roster.of_class(os.path.normpath(path), members, self._note, kind == "zip")
        if not found:
            raise GraderError(f"{path}: it holds no submissions")
        return found

    def _in_zip(self, path: str) -> list[Member]:
        try:
            return archives.listing(self._stack.enter_context(open(path, "rb")))
        except GraderError as error:
            raise GraderError(f"{path}: {error}; unpack it and give the folder") from None

    def _in_folder(self, path: str) -> list[Member]:
        os.scandir(path).close()  # a folder that cannot be read is no student's fault
        members = folders.walk(path)
        if self._ignored is None:
            return list(members)
        own = os.path.relpath(os.path.realpath(self._ignored), os.path.realpath(path)) + "/"
        return [member for member in members if not member.name.startswith(own)]


def _open(path: str) -> IO[bytes]:
    return open(path, "rb")


def _kind(path: str) -> str:
    os.stat(path)
    name = path.lower()
    if os.path.isdir(path):
        return "folder"
    if not os.path.isfile(path):
        raise GraderError(f"{path}: it is not a file or a folder; save the input in a file")
    if name.endswith(_OTHER_ARCHIVES):
        raise GraderError(f"{path}: only zip archives are read; unpack it and give the folder")
    if is_code(name):
        return "file"
    return "zip" if name.endswith(".zip") else "samples" if name.endswith(_SAMPLES) else "file"


def _has_samples(path: str) -> bool:
    """Refuses a file in which every line would be bad for the same reason."""
    _, first = next(samples.lines(path), (0, None))
    if isinstance(first, bytes):
        if first.startswith((b"\xff\xfe", b"\xfe\xff")):
            raise GraderError(f"{path}: the text cannot be decoded: save it as UTF-8")
        opening = first.removeprefix(b"\xef\xbb\xbf").strip()
        if opening in (b"[", b"{") or opening.startswith(b"[{"):
            raise GraderError(f"{path}: it is not JSON Lines; write one object on each line")
    return first is not None
