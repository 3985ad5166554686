"""Reads who a student is from the name that Canvas or Moodle gave a file."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Collection

from grader.submissions.submission import Student, legible

_MOODLE = re.compile(
    r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_(file|onlinetext)(_|$)", re.DOTALL
)
# Unlike a date, no word of the name starts with a digit, and no id with 0.
_CANVAS = re.compile(
    r"(?P<name>(?!\d)(?:(?!_\d).)*?)_(?P<late>LATE_|late_)?(?P<id>[1-9]\d*)_"
    r"(?:(?P<upload>[1-9]\d*)_.|(?:text|link)\.html$)",
    re.DOTALL,
)


def students(paths: Collection[str], note: Callable[[str], object]) -> dict[str, Student]:
    """The owner of each path that a site named. A folder's path ends with a slash."""
    moodle, canvas = {}, {}
    for path in paths:
        name = posixpath.basename(path.rstrip("/"))
        if named := _MOODLE.match(name):
            moodle[path] = _student(path, named)
        elif not path.endswith("/") and (named := _CANVAS.match(name)):
            canvas[path] = named
    if len(paths) > 1 and canvas and not _is_download(canvas.values()):
        note(
            f"{legible(min(canvas))}: such names may be from Canvas, but these do not show it; "
            "each file is graded as a student of its own"
        )
        return moodle
    owners = {path: _student(path, named) for path, named in canvas.items()}
    if (people := len({student.place for student in owners.values()})) < len(owners):
        note(
            f"{legible(min(canvas))}: such names are read as Canvas's, which makes {len(owners)} "
            f"files the work of {people}; if they are not, give each student a folder"
        )
    return moodle | owners


def _is_download(files: Collection[re.Match[str]]) -> bool:
    """One name proves nothing: `hw_1_1001_ada.py` and `hw_1_1002_bob.py` fit the pattern too."""
    owners = {(file["id"], file["name"]) for file in files}
    uploads = {(file["upload"], file["id"]) for file in files if file["upload"]}
    agree = len(dict(owners)) == len(owners) and len(dict(uploads)) == len(uploads)
    several = len({name for _, name in owners}) > 1
    return agree and (several or any(file["late"] == "LATE_" for file in files))


def _student(path: str, named: re.Match[str]) -> Student:
    folder = posixpath.dirname(path.rstrip("/"))
    place = legible(posixpath.join(folder, f"{named['name']}_{named['id']}"))
    late = bool(named.groupdict().get("late"))
    return Student(legible(named["name"]) or named["id"], place, named["id"], late=late)
