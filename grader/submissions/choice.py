"""Picks, among one student's files, the one that answers each problem. It never guesses."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from grader.submissions.entries import meant_for, problems_in
from grader.submissions.members import File
from grader.submissions.submission import listed


class Choice(NamedTuple):
    """The file to judge, or why there is none."""

    name: str = ""
    source: str | bytes | None = None
    why: str = ""


def choose(
    files: Sequence[File],
    entries: Mapping[str, str],
    wanted: Sequence[str],
    starters: Mapping[str, str] | None = None,
) -> dict[str, Choice]:
    """A choice for each wanted problem.

    entries: every problem's entry point, wanted or not.
    starters: by problem; a starter that was left as it is does not rival a solution.
    """
    code = {_bare(file.source): file for file in reversed(files) if file.source is not None}
    code.pop(b"", None)
    distinct = list(reversed(code.values()))
    defined = {file: problems_in(file.source or "", entries) for file in distinct}

    def purpose(file: File) -> list[str]:
        return meant_for(file.name, file.source or "", entries)

    def candidates(id: str) -> list[File]:
        found = [file for file in distinct if id in defined[file]]
        if len(found) > 1:
            starter = code.get(_bare((starters or {}).get(id, "")))
            found = [file for file in found if file is not starter]
            # The softmax inside attention.py does not rival softmax.py.
            return [file for file in found if id in purpose(file)] or found
        return found or [file for file in distinct if not defined[file] and id in purpose(file)]

    def choice(id: str) -> Choice:
        found = candidates(id)
        if len(found) > 1:
            return Choice(why=f"rival files for {id}: {_listed(found)}; keep one of them")
        # The judge can say what is wrong with a lone file, such as a syntax error.
        lone = len(wanted) == len(distinct) == 1 and not any(file.fault for file in files)
        if lone and not defined[distinct[0]]:
            found = distinct
        if found:
            return Choice(found[0].name, found[0].source)
        return Choice(why=nothing_usable(files, entries[id]))

    return {id: choice(id) for id in wanted}


def answered(files: Iterable[File], entries: Mapping[str, str]) -> set[str]:
    """The problems that the files define, or were meant to."""
    return {
        id
        for file in files
        if file.source
        for id in problems_in(file.source, entries) or meant_for(file.name, file.source, entries)
    }


def nothing_usable(files: Sequence[File], entry: str = "") -> str:
    if faults := [file.fault for file in files if file.fault]:
        return "nothing usable: " + "; ".join(faults[:3])
    if code := [file for file in files if file.source is not None]:
        missing = f"{entry} is not" if entry else "no problem's entry point is"
        return f"nothing usable: {missing} defined in {_listed(code)}"
    if files:
        return f"nothing usable: no .py or .ipynb file, only {_listed(files)}"
    return "nothing usable: no file was handed in"


def _bare(source: str | bytes) -> bytes:
    """What two copies of a file have in common, whichever editor saved them."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    return data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").strip()


def _listed(files: Sequence[File]) -> str:
    return listed([file.name for file in files])
