"""Turns what each student handed in into a submission for each problem."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator, Sequence
from functools import cached_property

from grader.problemset import solutions
from grader.problemset.catalogue import ProblemSet
from grader.submissions import archives, choice, members
from grader.submissions.members import File
from grader.submissions.roster import HandIn
from grader.submissions.submission import Submission, legible


class Coursework:
    """`wanted` are the assignment's problems. Without them, those that each student answers."""

    def __init__(self, problems: ProblemSet, wanted: Sequence[str]) -> None:
        self.hand_ins: list[HandIn] = []
        self._problems, self._wanted = problems, wanted
        self._starters: dict[str, str] = {}

    def submissions(self, hand_in: HandIn) -> Iterator[Submission]:
        files, entries, student = _files(hand_in), self._problems.entries, hand_in.student
        wanted = self._wanted or sorted(choice.answered(files, entries)) or self._assignment
        # A file that cannot be read may be the one that counts.
        lost = [file.fault for file in files if file.lost]
        if lost or not wanted:
            why = legible(lost[0] if lost else choice.nothing_usable(files))
            for id in wanted or [""]:
                yield Submission(student.place, id, None, why, bool(lost), student)
            return
        for id in wanted:
            if len(files) > 1 and id not in self._starters:
                self._starters[id] = solutions.starter(self._problems[id])
        for id, (name, source, why) in choice.choose(
            files, entries, wanted, self._starters
        ).items():
            place = legible(posixpath.join(hand_in.folder, name)) if name else student.place
            yield Submission(place, id, source, legible(why), student=student)

    @cached_property
    def _assignment(self) -> list[str]:
        """The problem of a student who answers none: known only if the rest answer just one."""
        entries = self._problems.entries
        answered = set(entries) if len(entries) == 1 else set()
        for hand_in in self.hand_ins:
            answered |= choice.answered(_files(hand_in), entries)
            if len(answered) > 1:
                return []
        return list(answered)


def _files(hand_in: HandIn) -> list[File]:
    return members.load(archives.opened(hand_in.members))
