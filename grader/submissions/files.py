"""One submitted file."""

from __future__ import annotations

import os
import re
from typing import IO

from grader.errors import GraderError
from grader.sandbox.session import MAX_SOURCE_BYTES

# Browsers add .txt or .json to a notebook's name. No Python file starts like this.
_NOTEBOOK_START = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"(?:cells|metadata|nbformat)"\s*:')


def read_source(path: str | os.PathLike[str]) -> str | bytes:
    try:
        with open(path, "rb") as file:
            return source_of(os.fspath(path), file)
    except IsADirectoryError:
        raise GraderError(f"{path}: is a folder; `grader batch` grades all that it holds") from None
    except OSError as error:
        raise GraderError(f"{path}: {error.strerror}") from None


def source_of(name: str, file: IO[bytes]) -> str | bytes:
    """A notebook's code, or any other file's bytes, which Python itself decodes.

    No more is read than it takes to tell that the file is too large.
    """
    data = file.read(MAX_SOURCE_BYTES + 1)
    if not (name.lower().endswith(".ipynb") or _NOTEBOOK_START.match(data)):
        return data
    from grader.submissions import notebook

    return notebook.script(name, data + file.read(notebook.MAX_NOTEBOOK_BYTES + 1 - len(data)))
