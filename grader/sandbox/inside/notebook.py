"""Picks the statements of a notebook that its entry point needs.

Run in order, they leave the entry point as running every cell would. A definition that it rests
on is certain. A statement that only may change something that it uses is doubtful, and is tried.
"""

from __future__ import annotations

import ast
import copy
import warnings
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property

from . import effects
from .cells import FLAGS, Cell
from .loader import Invalid, compiled

_REPLACING = (*effects.DEFINITIONS, ast.Assign, ast.AnnAssign)

Need = tuple[str, int, bool]  # a name, the step that reads it, and whether that is certain


class _Step:
    def __init__(self, file: str, statement: ast.stmt) -> None:
        self.file, self.statement = file, statement
        self.binds = effects.binds(statement)

    @cached_property
    def reads(self) -> tuple[set[str], set[str]]:
        return effects.reads(compiled(ast.Module([self.statement], []), FLAGS, self.file))


def needed_statements(cells: list[Cell], entry: str) -> list[tuple[str, ast.stmt, bool]]:
    """Each statement to run, between its cell's file name and whether it is certain."""
    _refuse_a_broken_entry(cells, entry)
    steps = [_Step(cell.file, statement) for cell in cells for statement in _statements(cell)]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # they are given when the statement is run
        kept = _Slice(steps, entry).kept
    return [(steps[at].file, steps[at].statement, kept[at]) for at in sorted(kept)]


def _refuse_a_broken_entry(cells: list[Cell], entry: str) -> None:
    """An older version must not be graded in place of the one that the learner means."""
    for cell in reversed(cells):
        if cell.broken and entry in cell.unreached:
            raise Invalid(cell.fault)
        own = (found for found in cell.statements if not isinstance(found, effects.IMPORTS))
        if any(entry in effects.binds(statement) for statement in own):
            return


def _statements(cell: Cell) -> Iterator[ast.stmt]:
    """With an import for each name, so that an unused one cannot fail a needed one."""
    for statement in cell.statements:
        if isinstance(statement, effects.IMPORTS):
            for alias in statement.names:
                single = copy.copy(statement)
                single.names = [alias]
                yield single
        else:
            yield statement


class _Slice:
    """Follows names back from the entry point, as it stands after the last step."""

    def __init__(self, steps: list[_Step], entry: str) -> None:
        self._steps, self._end = steps, len(steps)
        self._history: dict[str, list[int]] = {}  # the steps that bind or change each name
        self._first: dict[str, int] = {}  # the step that first binds it
        changes = effects.Changes(entry)
        for at, step in enumerate(steps):
            for name in step.binds | changes.of(step.statement):
                self._history.setdefault(name, []).append(at)
            for name in step.binds:
                self._first.setdefault(name, at)
        # What `import *` binds cannot be told without running it.
        self.kept = dict.fromkeys(self._history.get("*", ()), False)
        todo: list[Need] = [(entry, self._end, True)]
        seen = set(todo)
        while todo:
            more = set(self._meet(*todo.pop())) - seen
            seen |= more
            todo += more

    def _meet(self, name: str, reader: int, certain: bool) -> Iterator[Need]:
        """Keep the last step to touch the name before `reader`, and give what that needs."""
        history = self._history.get(name, [])
        earlier = bisect_left(history, reader)
        # The reader may hold on to the value, as a class does to its base, and see it change.
        for at in history[earlier : earlier + 1]:
            if name not in self._steps[at].binds:
                yield name, at + 1, False
        if not earlier:
            return
        at = history[earlier - 1]
        step = self._steps[at]
        if name in step.binds and isinstance(step.statement, _REPLACING):
            yield from self._keep(at, reader, certain)
        elif isinstance(step.statement, effects.IMPORTS):
            yield from self._keep(at, reader, certain)
            yield name, at, False  # if the library is absent, the learner's own version stands
        else:
            yield from self._keep(at, reader, certain and at == self._first.get(name))
            yield name, at, certain

    def _keep(self, at: int, reader: int, certain: bool) -> Iterator[Need]:
        step = self._steps[at]
        self.kept[at] = certain or self.kept.get(at, False)
        now, later = step.reads
        for name in now:
            yield name, at, certain
        for name in later:
            yield name, self._end, certain
            # Its functions may also be called on the way: by the reader, or by the step itself.
            yield name, reader, False
            if not isinstance(step.statement, effects.DEFINITIONS):
                yield name, at, False
