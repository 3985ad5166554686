"""Picks what an answer uses from the code blocks around it, which also hold drafts and demos."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

LONG_STRING = re.compile(r"""(?s:("{3}|'{3}).*?\1)""")
_NOT_CODE = re.compile(LONG_STRING.pattern + r"""|"[^"\n]*"|'[^'\n]*'|#.*""")
# From the left margin up to the next statement, with any decorators and further clauses.
_STATEMENT = re.compile(
    r"(?m)^(?=[\w@])(@.*\n)*.*(\n(?![\w@]).*|\n(else|elif|except|finally)\b.*)*"
)
_DEFINITION = re.compile(r"(?m)^(?:def|class)[ \t]+(\w+)")
_ASSIGNMENT = re.compile(r"([\w, ]+)(?::[^=\n]+)?=(?!=)")
_IMPORT = re.compile(r"\bimport (\([^()]*|[^;\n]*)")
_NAME = re.compile(r"(?<![\w.])\w+")


class _Statement(NamedTuple):
    text: str
    binds: set[str]  # "*" for an import of everything
    uses: set[str]
    kind: str  # "import", "definition" or "variable"


def with_support(answer: str, earlier: Sequence[str], later: Sequence[str], entry: str) -> str:
    """`answer`, after the imports, helpers and constants that it names and does not define."""
    if not (earlier or later):
        return answer
    own = list(_statements(answer))
    before = [found for block in earlier for found in _offered(block, entry, early=True)]
    after = [found for block in later for found in _offered(block, entry, early=False)]
    # A helper's signature may need an import that only the answer has.
    imports = [found for found in own if found.kind == "import"]
    binder = {name: found for found in [*after[::-1], *before, *imports] for name in found.binds}
    defined = {name for found in own for name in found.binds}
    seen = defined - {name for found in imports for name in found.binds}
    waiting = {"*"}.union(*(found.uses for found in own)) - defined
    used = set()
    while waiting:
        seen.add(name := waiting.pop())
        if name in binder:
            used.add(binder[name].text)
            waiting |= binder[name].uses - seen
    needed = dict.fromkeys(f.text for f in [*imports, *before, *after] if f.text in used)
    futures = [found.text for found in imports if needed and "__future__" in found.text]
    for future in futures:  # they compile only at the top
        answer = answer.replace(future, "", 1)
    return "\n".join([*futures, *needed, answer])


def _offered(block: str, entry: str, early: bool) -> Iterator[_Statement]:
    """A demo's variables are left out, as they often share names with the answer's arguments."""
    statements = list(_statements(block))
    demo = not early or any(entry in found.uses for found in statements)
    for found in statements:
        scratch = found.kind == "variable" and not all(
            len(n) > 1 and n.isupper() for n in found.binds
        )
        if not (demo and scratch) and (early or "*" not in found.binds):
            yield found


def _statements(block: str) -> Iterator[_Statement]:
    blanked = _NOT_CODE.sub(lambda found: " " * len(found[0]), block)
    for found in _STATEMENT.finditer(blanked):
        code, text = found[0], block[found.start() : found.end()].rstrip() + "\n"
        uses = set(_NAME.findall(code))
        if defined := _DEFINITION.search(code):
            yield _Statement(text, {defined[1]}, uses, "definition")
        elif code.startswith(("import ", "from ", "try:")) and (names := _imported(code)):
            yield _Statement(text, names, set(), "import")
        else:
            targets = _ASSIGNMENT.match(code)
            yield _Statement(
                text, set(_NAME.findall(targets[1] if targets else "")), uses, "variable"
            )


def _imported(code: str) -> set[str]:
    words = (part.strip("(").split() for part in ",".join(_IMPORT.findall(code)).split(","))
    return {each[-1].partition(".")[0] for each in words if each}
