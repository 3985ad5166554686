"""Parses a notebook's cells one by one, with IPython's own syntax taken out."""

from __future__ import annotations

import ast
import re
import warnings
from typing import NamedTuple

from .loader import LAZY_ANNOTATIONS, Invalid, compiled

HEADING = re.compile(r"^# %% cell ([0-9]{1,9})$", re.MULTILINE)
FLAGS = LAZY_ANNOTATIONS | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT

_CELL_MAGIC = re.compile(r"\s*%%(\w+)")
_RUN_THEIR_BODY = ("time", "capture", "prun")  # in the notebook's own namespace
_PYLAB = "import numpy, numpy as np; from numpy import *; from builtins import abs, max, min, round"
_TARGET = r"[\w.,()\[\]* \t]+=[ \t]*"
_TIMED = re.compile(rf"([ \t]*)(?![ \t])({_TARGET})?%time[ \t]+(?=[^\s#!%])")
_MAGIC = re.compile(
    rf"""([ \t]*)(?![ \t])(?:
        (?:\?|(?:{_TARGET})?[%!]) (?:\\\n|.)*  # %magic, !shell, files = !ls, ?name
      | [\w.*\[\]]+ \?\?? [ \t]* (?:\#.*)? $   # name?
    )""",
    re.VERBOSE | re.MULTILINE,
)
# What decides where a logical line ends. A string that is never closed takes all that it can.
_TOKEN = re.compile(
    r"""('''|\"\"\") (?:\\.|.)*? (?:\1|\Z)
      | (['"]) (?:\\.|[^\n])*? (?:\2|(?=\n)|\Z)
      | \#[^\n]* | \\\n | [][(){}\n]""",
    re.VERBOSE | re.DOTALL,
)
# What a cell seems to define when it cannot be parsed. A method is not among them.
_DEFINITION = re.compile(
    r"^(?:[ \t]*(?:def|class)[ \t]+(\w+)\b(?!\(self\b)|(\w+)[ \t]*=(?!=)|import .* as (\w+))",
    re.MULTILINE,
)


class Cell(NamedTuple):
    file: str  # what its code is compiled as, so that every line number is the cell's own
    text: str
    statements: list[ast.stmt]
    fault: str = ""  # why it is not run
    broken: bool = False  # it is meant as Python, but does not compile

    @property
    def unreached(self) -> list[str]:
        """The names that it would define if it were run."""
        return ["".join(found) for found in _DEFINITION.findall(self.text)] if self.fault else []


def parse(script: str) -> list[Cell]:
    pieces = ["0", *HEADING.split(script)]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # such as for the "\sigma" of a plot's label
        return [_cell(number, text[1:]) for number, text in zip(pieces[2::2], pieces[3::2])]


def _cell(number: str, text: str) -> Cell:
    file = f"<cell {number}>"
    magic = _CELL_MAGIC.match(text)
    if magic and magic[1] not in _RUN_THEIR_BODY:
        return Cell(file, text, [], f"cell {number} is not run, as it starts with %%{magic[1]}")
    try:
        try:
            tree = compiled(text, FLAGS | ast.PyCF_ONLY_AST, file)
        except Invalid:
            tree = compiled(_plain_python(text), FLAGS | ast.PyCF_ONLY_AST, file)
        compiled(tree, FLAGS, file)  # the parser lets a stray `return` through
    except Invalid as error:
        return Cell(file, text, [], str(error), broken=True)
    return Cell(file, text, tree.body)


def _plain_python(text: str) -> str:
    """Each magic becomes `pass`, or the code that it stands for. Lines keep their numbers."""
    pieces, start = [], 0
    while start < len(text):
        if timed := _TIMED.match(text, start):
            pieces.append(timed[1] + (timed[2] or ""))
            start = timed.end()
        elif magic := _MAGIC.match(text, start):
            code = _PYLAB if magic[0].startswith("%pylab") else "pass"
            pieces.append(magic[1] + code + "\n" * magic[0].count("\n"))
            start = magic.end()
        end = _end_of_logical_line(text, start)
        pieces.append(text[start:end])
        start = end
    return "".join(pieces)


def _end_of_logical_line(text: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "\n" and depth <= 0:
            return token.end()
    return len(text)
