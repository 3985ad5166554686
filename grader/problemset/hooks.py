"""The functions of a problem's own that run in the grader: generate.py's and checker.py's."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from grader.errors import ProblemError
from grader.problemset import files
from grader.problemset.spec import Problem

_loaded: WeakKeyDictionary[Problem, dict[str, dict[str, Any]]] = WeakKeyDictionary()
_RETURNS = {"draw": (dict, "a dict of inputs"), "check": (str, "its reason as a text")}


def find(problem: Problem, file: str, name: str) -> Callable[..., Any] | None:
    """The hook, if the problem has it. Whatever it raises becomes a ProblemError."""
    modules = _loaded.setdefault(problem, {})
    if file not in modules:
        names: dict[str, Any] = {"__name__": file.removesuffix(".py")}
        if code := files.read_code(problem.folder / file):
            with blame(problem.folder, file):
                exec(code, names)
        modules[file] = names
    if name not in modules[file]:
        return None

    def guarded(*arguments: Any) -> Any:
        with blame(problem.folder, file):
            returned = modules[file][name](*arguments)
        if name in _RETURNS and not isinstance(returned, (_RETURNS[name][0], type(None))):
            wanted = f"must return {_RETURNS[name][1]} or None, not {type(returned).__name__}"
            raise ProblemError(f"{problem.folder / file}: `{name}` {wanted}")
        return returned

    return guarded


@contextmanager
def blame(folder: Path, file: str) -> Iterator[None]:
    try:
        yield
    except ProblemError:
        raise
    except (Exception, SystemExit) as error:
        import traceback

        lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == file]
        place = f"line {lines[-1]}: " if lines else ""
        raise ProblemError(f"{folder / file}: {place}{type(error).__name__}: {error}") from error
