"""Writes the autograder's zip: two scripts, the grader itself and the chosen problems."""

from __future__ import annotations

import os
import stat
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO

from grader.problemset import cases, solutions
from grader.problemset.catalogue import BUNDLED
from grader.problemset.spec import Problem

SET = "set"  # the problem set's folder in the zip
_SCRIPTS = Path(__file__).with_name("scripts")
_PACKAGE = Path(__file__).parent.parent
_EXECUTABLE = ("setup.sh", "run_autograder")


def write(file: IO[bytes], problems: Sequence[Problem]) -> None:
    """The same problems and grader always give the same bytes."""
    for problem in problems:  # what is missing or broken is named now, not after the upload
        cases.load(problem)
        solutions.reference(problem)
    with zipfile.ZipFile(file, "w") as archive:
        for name, path in _contents(problems):
            member, data = zipfile.ZipInfo(name), path.read_bytes()
            member.external_attr = (stat.S_IFREG | (0o755 if name in _EXECUTABLE else 0o644)) << 16
            if name in _EXECUTABLE:
                data = data.replace(b"\r\n", b"\n")  # as a checkout made on Windows has them
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)


def _contents(problems: Sequence[Problem]) -> Iterator[tuple[str, Path]]:
    for name in (*_EXECUTABLE, "requirements.txt"):
        yield name, _SCRIPTS / name
    for path in _files(_PACKAGE):
        yield f"grader/{path.relative_to(_PACKAGE).as_posix()}", path
    for problem in problems:
        for path in (*_files(problem.folder), problem.cases_file, *_files(problem.solutions)):
            yield f"{SET}/{path.relative_to(problem.root).as_posix()}", path


def _files(folder: Path) -> Iterator[Path]:
    for name in sorted(os.listdir(folder)):
        path = folder / name
        # An installed grader holds the bundled answers, and its copy is readable by submissions.
        if not name.startswith(".") and name != "__pycache__" and path != BUNDLED:
            yield from _files(path) if path.is_dir() else [path]
