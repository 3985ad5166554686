"""Tells whether a submission would be judged today exactly as it was before."""

from __future__ import annotations

import hashlib
import os
import sys
from pathlib import Path

import numpy

import grader
from grader.batch.grading import Settings
from grader.submissions.submission import Submission


def problem_files(root: Path, id: str) -> list[Path]:
    """All that a problem consists of, from the root of its set down."""
    found = [Path("cases", f"{id}.json")]
    for part in ("problems", "solutions"):
        for folder, inner, names in os.walk(root / part / id, followlinks=True):
            inner[:] = [name for name in inner if not name.startswith((".", "__pycache__"))]
            found += [Path(folder, name).relative_to(root) for name in names if name[0] != "."]
    return sorted(path for path in found if (root / path).is_file())


class Fingerprints:
    def __init__(self, root: Path, settings: Settings) -> None:
        self._root = root
        self._run = repr((grader.__version__, numpy.__version__, sys.version_info, settings))
        self._problems: dict[str, bytes] = {}

    def __call__(self, submission: Submission) -> bytes:
        digest = hashlib.blake2b(self._problem(submission.problem), digest_size=12)
        digest.update(repr(submission).encode())
        return digest.hexdigest().encode()

    def _problem(self, id: str) -> bytes:
        if id not in self._problems:
            digest = hashlib.blake2b(self._run.encode())
            for path in problem_files(self._root, id) if id else ():
                digest.update(repr((str(path), (self._root / path).read_bytes())).encode())
            self._problems[id] = digest.digest()
        return self._problems[id]
