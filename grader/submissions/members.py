"""The files of a folder or an archive: which are litter, and how one student's are read."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from contextlib import AbstractContextManager
from typing import IO, NamedTuple

from grader.errors import GraderError
from grader.submissions.files import source_of

MAX_SOURCES = 500  # of one student
MAX_TOTAL_BYTES = 16 << 20  # of one student's sources

LINK = "is a link, and links are not followed"

_LITTER = {"__macosx", "__pycache__", "node_modules", "site-packages", "venv", "thumbs.db"}
_ENVIRONMENT_MARKS = "pyvenv.cfg", "conda-meta"
_ENVIRONMENT_PARTS = {"bin", "scripts", "lib", "lib64", "include", "share", "etc", "library"}


class Member(NamedTuple):
    """A file that has not been read yet."""

    name: str  # its path, with forward slashes
    open: Callable[[], AbstractContextManager[IO[bytes]]] | None  # None for an empty folder
    fault: str = ""  # why it will not be opened
    lost: bool = False  # the fault is the disk's or the download's, not the student's


class File(NamedTuple):
    name: str
    source: str | bytes | None = None  # None for a file that is not code, or cannot be read
    fault: str = ""  # why it cannot be read, starting with its name
    lost: bool = False


def is_litter(name: str, beside: Collection[str]) -> bool:
    """Whether a file or folder was left by a tool. `beside` names all that its folder holds."""
    if name.startswith(".") or name.lower() in _LITTER or name in _ENVIRONMENT_MARKS:
        return True
    # After `python -m venv .` the student's own files stand beside the environment's.
    return name.lower() in _ENVIRONMENT_PARTS and any(m in beside for m in _ENVIRONMENT_MARKS)


def is_code(name: str) -> bool:
    # A browser may add an ending of its own to a download.
    return name.lower().endswith((".py", ".ipynb", ".py.txt", ".ipynb.txt", ".ipynb.json"))


def load(members: Iterable[Member]) -> list[File]:
    """Read one student's code. Past the limits, a single fault stands for it all."""
    files, sources, size = [], 0, 0
    for member in members:
        if member.fault:
            files.append(File(member.name, None, f"{member.name}: {member.fault}", member.lost))
        elif member.open and not is_code(member.name):
            files.append(File(member.name))
        elif member.open:
            files.append(read(member))
            sources, size = sources + 1, size + len(files[-1].source or "")
        if sources > MAX_SOURCES or size > MAX_TOTAL_BYTES:
            limit = f"{MAX_SOURCES} files or {MAX_TOTAL_BYTES >> 20} MB"
            return [File("", fault=f"there is more code than the limit of {limit}")]
    return files


def read(member: Member) -> File:
    assert member.open
    try:
        with member.open() as file:
            return File(member.name, source_of(member.name, file))
    except OSError as error:
        return File(member.name, None, f"{member.name}: {error.strerror or error}", lost=True)
    except GraderError as error:
        cause = str(error).removeprefix(f"{member.name}: ")
        return File(member.name, fault=f"{member.name}: {cause}")
