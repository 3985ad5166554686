"""Hints, one at a time. The terminal and the page count them together."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from grader.errors import GraderError
from grader.practice.history import History
from grader.problemset.spec import Problem
from grader.web import prose, widgets
from grader.web.tabs import Panel


class Hints(Panel):
    title = "Hints"

    def __init__(self, history: History, problem: Problem) -> None:
        self._history, self._problem = history, problem
        self._seen = 0

    async def shown(self) -> None:
        await self._draw(self._history.hints_seen, self._seen)

    async def _uncover(self) -> None:
        await self._draw(self._history.see_hint, self._seen + 1)

    async def _draw(self, count: Callable[[str], int], at_least: int) -> None:
        """Trouble with the history does not cost a hint."""
        hints, fault = self._problem.hints, ""
        try:
            self._seen = max(await asyncio.to_thread(count, self._problem.id), at_least)
        except GraderError as error:
            self._seen, fault = at_least, str(error)
        with self.redrawn():
            if fault:
                widgets.notice(fault, title="The hints that you see are not remembered")
            for number, hint in enumerate(hints[: self._seen], 1):
                with widgets.box("card hint"):
                    widgets.text(f"Hint {number} of {len(hints)}", "label")
                    widgets.markup(prose.remark(hint), "prose")
            if not hints:
                widgets.empty("lightbulb", "This problem has no hints.")
            elif self._seen < len(hints):
                with widgets.empty("lightbulb", "Each hint gives more away than the one before."):
                    label = f"Show hint {self._seen + 1} of {len(hints)}"
                    widgets.button(label, self._uncover, "primary")
