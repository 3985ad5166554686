"""A practice folder: one that has `.grader/` in it. Finding one does not load SQLite."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from grader.errors import GraderError
from grader.problemset import solutions
from grader.problemset.catalogue import ProblemSet

if TYPE_CHECKING:
    from grader.practice.history import History

_MARK = ".grader"


@dataclass(frozen=True)
class Folder:
    """A practice folder, as it is for one problem set."""

    path: Path
    problems: ProblemSet

    @classmethod
    def find(cls, path: str | os.PathLike[str], problems: ProblemSet) -> Folder | None:
        """Folders above `path` do not count: other people's work may lie below one's own."""
        found = os.path.isdir(os.path.join(path, _MARK))
        return cls(Path(path).absolute(), problems) if found else None

    @classmethod
    def of_file(cls, file: str, problems: ProblemSet) -> Folder | None:
        return cls.find(os.path.dirname(file), problems)

    @classmethod
    def create(cls, path: str | os.PathLike[str], problems: ProblemSet) -> Folder:
        """Make `path` a practice folder, unless it is one."""
        mark = Path(path, _MARK).absolute()
        try:
            mark.mkdir(exist_ok=True)
        except FileExistsError:
            raise GraderError(f"{mark}: is not a folder; rename it or practise elsewhere") from None
        except OSError as error:
            raise GraderError(f"{mark}: {error.strerror}; practise in another folder") from None
        return cls(mark.parent, problems)

    def file(self, problem: str) -> Path:
        return self.path / f"{self.problems.resolve(problem)}.py"

    def write_starter(self, problem: str) -> bool:
        """Whether it was written. Whatever has that name stays, even a link to nothing."""
        starter, path = solutions.starter(self.problems[problem]), self.file(problem)
        try:
            file = path.open("xb")
        except FileExistsError:
            return False
        try:
            with file:
                file.write(starter.encode())
        except OSError as error:  # half a starter would pass for the learner's work
            path.unlink()
            raise GraderError(f"{path}: {error.strerror}") from None
        return True

    @property
    def history(self) -> History:
        from grader.practice.history import History

        return History(self.path / _MARK / "history.sqlite", self.problems)
