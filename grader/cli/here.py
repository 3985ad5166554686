"""The current folder's history, for the commands that only read it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grader.cli.dispatch import complain
from grader.practice.folder import Folder
from grader.problemset.catalogue import ProblemSet

if TYPE_CHECKING:
    from grader.practice.history import Try

NO_FOLDER = "no tries are kept in this folder; go to your own, or begin one with `grader start`"


def tries(problems: ProblemSet, problem: str | None = None) -> list[Try]:
    """Outside a practice folder there are none, and the user is told why."""
    if folder := Folder.find(".", problems):
        return folder.history.tries(problem)
    complain(NO_FOLDER)
    return []
