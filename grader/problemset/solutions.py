"""A problem's texts and the solutions that come with it."""

from __future__ import annotations

import ast
from typing import NamedTuple

from grader.problemset import files
from grader.problemset.spec import Problem


class Solution(NamedTuple):
    name: str
    source: str

    @property
    def explanation(self) -> str:
        """The docstring on one line. A wrong solution's speaks to the learner."""
        return " ".join((ast.get_docstring(ast.parse(self.source)) or "").split())


def reference(problem: Problem) -> Solution:
    return Solution("reference", files.read_text(problem.solutions / "reference.py"))


def accepted(problem: Problem) -> list[Solution]:
    return _folder(problem, "accepted")


def wrong(problem: Problem) -> list[Solution]:
    return _folder(problem, "wrong")


def _folder(problem: Problem, name: str) -> list[Solution]:
    paths = sorted((problem.solutions / name).glob("[!.]*.py"))
    return [Solution(path.stem, files.read_text(path)) for path in paths]


def starter(problem: Problem) -> str:
    """starter.py, or else a signature made from the spec."""
    if (problem.folder / "starter.py").exists():
        return files.read_text(problem.folder / "starter.py")
    names = ", ".join(field.name for field in problem.inputs)
    return f"import numpy as np\n\n\ndef {problem.entry}({names}):\n    pass\n"


def statement(problem: Problem) -> str:
    return files.read_text(problem.folder / "statement.md")


def editorial(problem: Problem) -> str:
    path = problem.folder / "editorial.md"
    return files.read_text(path) if path.exists() else "This problem has no editorial."
