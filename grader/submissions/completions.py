"""Joins a starter and what a model wrote after it."""

from __future__ import annotations

import re
import textwrap

from grader.submissions.entries import defined_names

_PLACEHOLDER = re.compile(r"(?m)^([ \t]+)(raise NotImplementedError.*|return( None)?)\s*\Z")
_FUTURE = re.compile(r"(?m)^from __future__ import [\w, ]+\r?\n")
_DEFINITION = re.compile(r"(?m)^(def|class) ")
# What marks the body of a function or of a class, wherever it has lost its indentation.
_RETURN, _METHOD = r"return\b", r"def \w+\(\s*self\b"


def completed(starter: str, completion: str, entry: str) -> str:
    """A body goes on from the starter's last line. A later definition replaces its stub."""
    starter = _PLACEHOLDER.sub(r"\1pass", starter).rstrip()
    if entry not in defined_names(completion):
        completion = _indented(completion, _METHOD if f"class {entry}" in starter else _RETURN)
    futures = "".join(_FUTURE.findall(completion))  # they compile only at the top
    return f"{futures}{starter}\n{_FUTURE.sub('', completion)}"


def _indented(body: str, mark: str) -> str:
    """Puts back what a code fence, or a `strip()` of the answer, took from the left margin."""
    first, newline, rest = body.lstrip("\r\n").partition("\n")
    if first[:1] in (" ", "\t"):
        return body
    opens = re.match(mark, first)
    if re.search(f"(?m)^{mark}", rest) or (opens and not re.search(f"(?m)^    {mark}", rest)):
        return textwrap.indent(body, "    ")
    return body if _DEFINITION.search(body) and not opens else f"    {first}{newline}{rest}"
