"""Takes the code out of a model's answer in Markdown."""

from __future__ import annotations

import re
import textwrap

from grader.submissions.entries import defined_names

_MARK = re.compile(r"""^[ \t]*```+([^`\n]*)$|\"\"\"|'''""", re.MULTILINE)
_FENCE = re.compile(r"^([ \t]*)```+([^`\n]*)$\n?", re.MULTILINE)
_PYTHON = {"", "python", "python3", "py"}
_SUPPORT = re.compile(r"\s*(#.*\n\s*)?(import|from|def|class) ")


def unfenced(text: str, entry: str) -> str:
    """The last block that defines `entry`, after any blocks of imports and helpers."""
    start = _first_fence(text) if "```" in text else None
    if start is None:
        return text
    _, *rest = _FENCE.split(text[start:])
    before, indents, tags, parts = text[:start], rest[0::3], rest[1::3], rest[2::3]
    if not tags[0].strip() and _is_code(before, entry, closed=len(parts) % 2 == 0):
        return before  # the prompt opened the fence
    blocks = [
        textwrap.dedent(code) if indent else code
        for indent, tag, code in zip(indents[::2], tags[::2], parts[::2])
        if tag.strip().lower() in _PYTHON
    ]
    answers = [code for code in blocks if entry in defined_names(code)]
    if not answers:
        return before if entry in defined_names(before) or not blocks else blocks[0]
    support = [code for code in blocks if _SUPPORT.match(code) and entry not in code]
    return "\n".join([*support, answers[-1]])


def _first_fence(text: str) -> int | None:
    """Where it starts. One in a docstring does not count."""
    quotes = ""
    for mark in _MARK.finditer(text):
        if mark[1] is None:
            quotes = "" if quotes == mark[0] else quotes or mark[0]
        elif not quotes:
            return mark.start()
    return None


def _is_code(before: str, entry: str, closed: bool) -> bool:
    """Whether what stands before a bare fence is code and not an introduction."""
    indented = before.strip() and before.lstrip("\r\n")[:1] in (" ", "\t")
    return entry in defined_names(before) or bool(indented and not closed)
