"""Tells whose each file is, in a folder or in a download from Canvas, Moodle or Gradescope."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from grader.errors import GraderError
from grader.submissions import sites
from grader.submissions.members import Member, is_code
from grader.submissions.submission import Student, legible, listed
from grader.submissions.submitters import METADATA, submitters

# What a teacher keeps beside the students' work, this command's results included.
_PAPERWORK = re.compile(r"(?i)readme(\.\w+)?|.*\.(csv|xlsx|json|jsonl|xml|md|ya?ml|toml|partial)")


class HandIn(NamedTuple):
    """One student's files. Their names start from `folder`."""

    student: Student
    folder: str
    members: list[Member]


def is_paperwork(name: str) -> bool:
    return bool(_PAPERWORK.fullmatch(name)) and not is_code(name)


def of_files(members: Sequence[Member], note: Callable[[str], object]) -> list[HandIn]:
    """Files that were named one by one. Each is a student's, unless a course site named it."""
    found: dict[object, HandIn] = {}
    named = sites.students([member.name for member in members], note)
    for member in members:
        student = named.get(member.name) or _loose(member.name, member.name)
        _add(found, student, "", member)
    return list(found.values())


def of_class(
    place: str, members: Sequence[Member], note: Callable[[str], object], zipped: bool
) -> list[HandIn]:
    """A student for each file and folder at the top of `place`. `note` is told what is left out."""
    place, members = _unwrapped(place, members, zipped)
    people = _people(place, members, note)
    named = sites.students({_top(place, member) for member in members}, note)
    stems = {posixpath.splitext(member.name)[0] for member in members if is_code(member.name)}
    found: dict[object, HandIn] = {}
    left_out = []
    for member in members:
        top, slash, _ = member.name.partition("/")
        path = posixpath.join(place, top)
        if student := named.get(_top(place, member)):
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
        note(f"{place}: not graded, as it is not code: {listed(left_out)}")
    return sorted(found.values(), key=lambda hand_in: hand_in.student.name.casefold())


def _add(found: dict[object, HandIn], student: Student, folder: str, *members: Member) -> None:
    key = student._replace(late=False)
    earlier = found.get(key) or HandIn(student, folder, [])
    earlier.members.extend(members)
    found[key] = earlier._replace(student=student) if student.late else earlier


def _loose(name: str, path: str) -> Student:
    return Student(legible(posixpath.splitext(name)[0]), legible(path))


def _top(place: str, member: Member) -> str:
    """The file, or with a slash the folder, at the top of `place` that `member` is or is in."""
    top, slash, _ = member.name.partition("/")
    return posixpath.join(place, top + slash)


def _unwrapped(place: str, members: Sequence[Member], zipped: bool) -> tuple[str, Sequence[Member]]:
    """Go into a lone folder that only wraps the class, as zipping a folder leaves one."""
    top = members[0].name.partition("/")[0] + "/" if members else ""
    if not all(member.name.startswith(top) for member in members) or _named([top]):
        return place, members
    inner = [member._replace(name=member.name[len(top) :]) for member in members]
    names = {_top("", member) for member in inner}
    # With the wrapper among them, a lone file is not taken for Canvas's on its name alone.
    from_a_site = METADATA in names or _named([top, *names])
    if "" in names or not (zipped or from_a_site):
        return place, members
    return posixpath.join(place, top[:-1]), inner


def _named(paths: Sequence[str]) -> bool:
    return bool(sites.students(paths, lambda _: None))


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
