"""Walks a folder without following a link, which could lead to a neighbour or to the answers."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import partial
from typing import IO

from grader.submissions.members import LINK, File, Member, is_litter, load


def files_in(folder: str | os.PathLike[str]) -> list[File]:
    """One student's files, with the code among them read."""
    return load(walk(folder))


def walk(folder: str | os.PathLike[str]) -> Iterator[Member]:
    """All but the litter, named from `folder` down, a folder's files before its subfolders'."""
    waiting = [""]
    while waiting:
        prefix = waiting.pop()
        try:
            with os.scandir(os.path.join(folder, prefix)) as listing:
                found = {entry.name: entry for entry in listing}
        except OSError as error:
            yield Member(prefix or ".", None, error.strerror or "cannot be read", lost=True)
            continue
        kept = sorted(name for name in found if not is_litter(name, found))
        if prefix and not kept:
            yield Member(prefix, None)
        inner = []
        for name in kept:
            entry = found[name]
            if entry.is_dir(follow_symlinks=False):
                inner.append(f"{prefix}{name}/")
            elif entry.is_file(follow_symlinks=False):
                yield Member(prefix + name, partial(_open, entry.path))
            else:
                yield Member(prefix + name, None, LINK if entry.is_symlink() else "is not a file")
        waiting += reversed(inner)


def _open(path: str) -> IO[bytes]:
    return open(path, "rb", opener=lambda name, flags: os.open(name, flags | os.O_NOFOLLOW))
