"""A folder with a text file for each student."""

from __future__ import annotations

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from grader.errors import GraderError
from grader.reports import escape, sheet
from grader.reports.rows import Row
from grader.submissions.submission import Student, legible

_OPENING = "Feedback for "


def check(folder: Path) -> None:
    """Refuse a folder that holds anything but earlier feedback."""
    for path in folder.iterdir() if folder.exists() else ():
        if not (path.name.startswith(".") or _is_feedback(path)):
            raise GraderError(
                f"{folder}: it holds {path.name}, which is not feedback; name a new folder"
            )
    if not folder.absolute().parent.is_dir():
        raise GraderError(f"{folder}: the folder that should hold it does not exist")


def write(folder: Path, rows: Iterable[Row]) -> list[str]:
    """Returns the names of earlier letters that were not replaced, as in a regrade of a few."""
    folder.mkdir(exist_ok=True)
    written = set()  # by inode, as a disk may keep an earlier spelling of the name
    taken = Counter[str]()
    for student, own in sheet.by_student(rows):
        stem = _stem(student)
        # Some disks take two names for one if only their letter case differs.
        taken[stem.casefold()] += 1
        number = taken[stem.casefold()]
        name = f"{stem}.{number}.txt" if number > 1 else f"{stem}.txt"
        path = folder / os.fsdecode(name.encode())  # UTF-8, whatever the locale
        path.write_text(_letter(student, own), encoding="utf-8")
        written.add(path.stat().st_ino)
    others = (path for path in folder.glob("[!.]*.txt") if path.stat().st_ino not in written)
    return sorted(legible(path.name) for path in others)


def _is_feedback(path: Path) -> bool:
    if path.suffix != ".txt" or path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_OPENING)) in (_OPENING.encode(), b"")


def _stem(student: Student) -> str:
    """Letters, digits, hyphens and underscores. With no dot, it is never a numbered name."""
    name = unicodedata.normalize("NFKC", f"{student.name[:100]} {student.id[:20]}")
    stem = re.sub(r"[^\w-]+", "_", name).strip("_-")
    return stem.encode()[:200].decode(errors="ignore") or "student"


def _letter(student: Student, rows: list[Row]) -> str:
    parts = [escape.line(f"{_OPENING}{student.name} {student.id}".rstrip())]
    for row in rows:
        marked = row.score is not None and row.problem
        parts.append(
            row.feedback + (f"\n\nMark: {row.score:g} of {row.max_score}" if marked else "")
        )
    return f"\n\n{'-' * 60}\n\n".join(parts) + "\n"
