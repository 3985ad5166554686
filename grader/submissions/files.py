"""One submitted file."""

from __future__ import annotations

import os
from typing import IO

from grader.errors import GraderError
from grader.sandbox.session import MAX_SOURCE_BYTES


def read_source(path: str | os.PathLike[str]) -> str | bytes:
    try:
        with open(path, "rb") as file:
            return source_of(os.fspath(path), file)
    except IsADirectoryError:
        raise GraderError(f"{path}: is a folder; `grader batch` grades all that it holds") from None
    except OSError as error:
        raise GraderError(f"{path}: {error.strerror}") from None


def source_of(name: str, file: IO[bytes]) -> str | bytes:
    """The file's bytes, which Python itself decodes. Enough of them to tell if it is too large."""
    return file.read(MAX_SOURCE_BYTES + 1)
