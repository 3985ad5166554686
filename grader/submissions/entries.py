"""Tells which problems a source answers. It is never parsed here, outside the sandbox."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import PurePath

from grader.errors import GraderError

_DEFINITION = re.compile(rb"[\r\n](?:(?:def|class)[ \t]+(\w+)|(\w+)[ \t]*=(?!=))")


def defined_names(source: str | bytes) -> list[str]:
    """The functions, classes and variables that start at the left margin."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    # A file in UTF-16 or UTF-32 is found too, so that the judge can say what is wrong with it.
    data = b"\n" + data.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    return [(defined or assigned).decode() for defined, assigned in _DEFINITION.findall(data)]


def problems_in(source: str | bytes, entries: Mapping[str, str]) -> list[str]:
    """The problems whose entry points the source defines. `entries` maps ids to entry points."""
    names = set(defined_names(source))
    return [id for id, entry in entries.items() if entry in names]


def meant_for(file: str, source: str | bytes, entries: Mapping[str, str]) -> list[str]:
    """The problems that a file sets out to answer, by its name and by what it defines."""
    found = problems_in(source, entries)
    stem = PurePath(file).name.lower().partition(".")[0]
    by_name = [id for id in found or entries if id.lower() == stem]
    return by_name or _not_called(source, found, entries) or found or _misspelt(source, entries)


def problem_of(file: str, source: str | bytes, entries: Mapping[str, str]) -> str:
    """The one problem that a file is meant for."""
    found = meant_for(file, source, entries)
    if len(found) == 1 or (not found and len(entries) == 1):
        return (found or list(entries))[0]
    if found:
        raise GraderError(f"{file}: it could be for {' or '.join(found)}; choose with --problem")
    if isinstance(source, bytes) and b"\0" in source:  # as in UTF-16
        raise GraderError(f"{file}: the text cannot be decoded: save it as UTF-8")
    raise GraderError(
        f"{file}: it defines no problem's entry point; name the problem with --problem "
        "(`grader list` shows them)"
    )


def _not_called(source: str | bytes, found: list[str], entries: Mapping[str, str]) -> list[str]:
    """Leaves out an entry point that serves another, as a softmax does for attention."""
    if len(found) < 2:
        return found
    text = source if isinstance(source, str) else source.decode("latin-1")
    text = text.partition("__main__")[0]
    inner = "\n".join(line for line in text.splitlines() if line[:1] in (" ", "\t"))
    return [id for id in found if not re.search(rf"\b{entries[id]}\(", inner)]


def _misspelt(source: str | bytes, entries: Mapping[str, str]) -> list[str]:
    import difflib

    names = [name.lower()[:100] for name in defined_names(source)[:200]]
    likeness = {
        id: difflib.SequenceMatcher(None, near, entry.lower()).ratio()
        for id, entry in entries.items()
        for near in difflib.get_close_matches(entry.lower(), names, 1, 0.75)
    }
    return [id for id, ratio in likeness.items() if ratio == max(likeness.values())]
