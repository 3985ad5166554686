"""Tells whose each file is, in a folder or in a download from Canvas, Moodle or Gradescope."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from grader.errors import GraderError
from grader.submissions.members import Member, is_code
from grader.submissions.submission import Student, legible
from grader.submissions.submitters import METADATA, submitters

_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+", re.DOTALL)
_CANVAS = re.compile(
    r"(?P<name>.*?)_(?P<late>LATE_|late_)?(?P<id>\d+)_(\d+_.|(text|link)\.html$)", re.DOTALL
)
# What a teacher keeps beside the students' work, this command's results included.
_PAPERWORK = re.compile(r"(?i)readme(\.\w+)?|.*\.(csv|xlsx|json|jsonl|xml|md|ya?ml|toml|partial)")


class HandIn(NamedTuple):
    """One student's files. Their names start from `folder`."""

    student: Student
    folder: str
    members: list[Member]


def is_paperwork(name: str) -> bool:
    return bool(_PAPERWORK.fullmatch(name)) and not is_code(name)


def of_files(members: Iterable[Member]) -> list[HandIn]:
    """Files that were named one by one. Each is a student's, unless a course site named it."""
    found: dict[object, HandIn] = {}
    for member in members:
        folder, name = posixpath.split(member.name)
        student = _from_site(folder, name) or _loose(member.name, member.name)
        _add(found, student, "", member)
    return list(found.values())


def of_class(
    place: str, members: Sequence[Member], note: Callable[[str], object], zipped: bool
) -> list[HandIn]:
    """A student for each file and folder at the top of `place`. `note` is told what is left out."""
    place, members = _unwrapped(place, members, zipped)
    people = _people(place, members, note)
    stems = {posixpath.splitext(member.name)[0] for member in members if is_code(member.name)}
    found: dict[object, HandIn] = {}
    left_out = []
    for member in members:
        top, slash, _ = member.name.partition("/")
        path = posixpath.join(place, top)
        if student := _from_site(place, top):
            _add(found, student, place, member)
        elif slash or (member.fault and not is_code(top)):
            for student in people.get(top) or [Student(legible(top), legible(path))]:
                _add(found, student, place, member)
        elif is_code(top) or not (is_paperwork(top) or posixpath.splitext(top)[0] in stems):
            _add(found, _loose(top, path), place, member)
        elif top != METADATA:
            left_out.append(legible(top))
    for students in people.values():  # an export may lack the folder of an empty submission
        for student in students:
            _add(found, student, place)
    if left_out:
        more = f" and {len(left_out) - 5} more" * (len(left_out) > 5)
        note(f"{place}: not graded, as it is not code: {', '.join(left_out[:5])}{more}")
    return sorted(found.values(), key=lambda hand_in: hand_in.student.name.casefold())


def _add(found: dict[object, HandIn], student: Student, folder: str, *members: Member) -> None:
    key = student._replace(late=False)
    earlier = found.get(key) or HandIn(student, folder, [])
    earlier.members.extend(members)
    found[key] = earlier._replace(student=student) if student.late else earlier


def _loose(name: str, path: str) -> Student:
    return Student(legible(posixpath.splitext(name)[0]), legible(path))


def _from_site(folder: str, name: str) -> Student | None:
    named = _MOODLE.match(name) or _CANVAS.match(name)
    if not named:
        return None
    place = legible(posixpath.join(folder, f"{named['name']}_{named['id']}"))
    late = bool(named.groupdict().get("late"))
    return Student(legible(named["name"]) or named["id"], place, named["id"], late=late)


def _unwrapped(place: str, members: Sequence[Member], zipped: bool) -> tuple[str, Sequence[Member]]:
    """Go into a lone folder that only wraps the class, as zipping a folder leaves one."""
    top = members[0].name.partition("/")[0] + "/" if members else ""
    if not all(member.name.startswith(top) for member in members) or _from_site("", top):
        return place, members
    inner = [member._replace(name=member.name[len(top) :]) for member in members]
    names = {member.name.partition("/")[0] for member in inner}
    from_a_site = METADATA in names or any(_from_site("", name) for name in names)
    if "" in names or not (zipped or from_a_site):
        return place, members
    return posixpath.join(place, top[:-1]), inner


def _people(
    place: str, members: Sequence[Member], note: Callable[[str], object]
) -> dict[str, list[Student]]:
    """Gradescope's students by folder. A group's folder has several."""
    metadata = next((member for member in members if member.name == METADATA), None)
    if not (metadata and metadata.open):
        return {}
    try:
        with metadata.open() as file:
            listed = submitters(file)
    except (GraderError, OSError) as error:
        note(f"{place}/{METADATA}: {error}; the students are named after their folders")
        return {}
    return {
        folder: [
            Student(
                person.get(":name") or folder,
                legible(posixpath.join(place, folder)),
                person.get(":sid", ""),
                person.get(":email", ""),
            )
            for person in persons
        ]
        for folder, persons in listed.items()
    }
