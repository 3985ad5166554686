"""Joins a notebook's code cells into one source. The sandbox picks what to run of it."""

from __future__ import annotations

import json
import re
import textwrap
from typing import Any

from grader.errors import GraderError
from grader.sandbox.inside.cells import HEADING
from grader.sandbox.inside.loader import NOTEBOOK_MARK

MAX_NOTEBOOK_BYTES = 32 << 20
_MAX_CONTAINERS = 2_000_000  # each takes twenty times its size in the file once it is read
_CLEAR = "clear its outputs and save it again"


def script(name: str, data: bytes) -> str:
    """The code cells, each under a heading with its place among all the cells."""
    pieces = [NOTEBOOK_MARK]
    for number, cell in enumerate(_cells(name, data), 1):
        code = _code(cell)
        if code is None:
            raise GraderError(f"{name}: cell {number} is damaged; save the notebook again")
        if code.strip():
            pieces.append(f"# %% cell {number}\n{_tidy(code)}\n")
    return "".join(pieces)


def _cells(name: str, data: bytes) -> list[Any]:
    if len(data) > MAX_NOTEBOOK_BYTES:
        size = MAX_NOTEBOOK_BYTES >> 20
        raise GraderError(f"{name}: the notebook is larger than {size} MB; {_CLEAR}")
    if data.count(b"[") + data.count(b"{") > _MAX_CONTAINERS:
        raise GraderError(f"{name}: the notebook has over {_MAX_CONTAINERS:,} brackets; {_CLEAR}")
    try:
        notebook = json.loads(data)
    except json.JSONDecodeError as error:
        raise GraderError(
            f"{name}: not a notebook, as its JSON breaks at line {error.lineno}, column "
            f"{error.colno}; save it again, or name it .py if it is a script"
        ) from None
    except UnicodeDecodeError:
        raise GraderError(f"{name}: the text cannot be decoded: save it as UTF-8") from None
    except (RecursionError, ValueError):
        raise GraderError(f"{name}: a value is nested too deeply, or too long; {_CLEAR}") from None
    cells = notebook.get("cells") if isinstance(notebook, dict) else None
    if not isinstance(cells, list):
        raise GraderError(f"{name}: it has no list of cells; save it from Jupyter or Colab")
    return cells


def _code(cell: Any) -> str | None:
    """A cell's code, '' for any other kind of cell, or None if it is no cell at all."""
    if not isinstance(cell, dict) or "cell_type" not in cell:
        return None
    source = cell.get("source", "") if cell["cell_type"] == "code" else ""
    if isinstance(source, list) and all(isinstance(line, str) for line in source):
        return "".join(source)
    return source if isinstance(source, str) else None


def _tidy(code: str) -> str:
    code = re.sub(r"\r\n?", "\n", code)
    if code.lstrip("\n")[0] in " \t":  # IPython runs a cell that is indented as a whole
        code = textwrap.dedent(code)
    return HEADING.sub(r"\g<0> ", code)  # a line of the cell's own must not start another
