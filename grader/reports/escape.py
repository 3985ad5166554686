"""Keeps text from a submission as text, in a terminal or a CI log."""

from __future__ import annotations

import re

# Control characters bar newline and tab, line separators, direction overrides, lone surrogates
# and non-characters. None may steer a terminal, and XML forbids most.
_UNSAFE = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def block(text: str) -> str:
    """`text` with its lines kept, and with nothing that a terminal or a CI runner would obey."""
    if not text.replace("\n", "").isprintable():
        text = re.sub(_UNSAFE, lambda found: ascii(found[0])[1:-1], text)
    if "::" in text:
        text = re.sub(r"(?m)^([^\S\n]*):(?=:)", r"\1:\\", text)
    return text.replace("##[", "##\\[")


def line(text: str) -> str:
    """Like `block`, on one line."""
    return block(text.replace("\n", "\\n").replace("\t", " "))
