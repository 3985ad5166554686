"""File modes that keep a submission from the answers where the kernel offers no Landlock."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

import numpy

from grader.errors import GraderError
from grader.sandbox import inside

NOBODY = 65534  # the user and group that submissions run as
RUNTIME = "runtime"  # where setup.sh puts Python's environment


def lock(home: Path) -> None:
    """Close all of the autograder's folder but the runtime to submissions, and prove it."""
    if os.geteuid() != 0:
        raise GraderError("the autograder must start as root, to run submissions as another user")
    os.umask(0o077)
    home.chmod(0o711)
    # Gradescope keeps more here than is documented, so nothing is closed by name.
    for path in home.iterdir():
        if path.name != RUNTIME and path.exists():
            os.chown(path, 0, 0)
            path.chmod(path.stat().st_mode & 0o700)
            if _nobody_can_read(path):
                raise GraderError(f"{path}: its file system ignores modes, so it cannot be closed")
    # Otherwise a submission's imports would fail, and the student would lose the marks.
    for module in (os, numpy, inside):
        if not _nobody_can_read(Path(str(module.__file__))):
            raise GraderError(
                f"{module.__file__}: user {NOBODY}, who runs submissions, cannot read it; use a "
                "Python and a folder that are open to all users"
            )


def _nobody_can_read(path: Path) -> bool:
    asked = subprocess.run(["test", "-r", path], user=NOBODY, group=NOBODY, extra_groups=[])
    return asked.returncode == 0
