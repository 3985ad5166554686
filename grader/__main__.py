"""`python -m grader`."""

import os
import sys

# -m puts the current folder on the path, where a submission named numpy.py would be imported.
if sys.path[0] in ("", os.getcwd()):
    del sys.path[0]

from grader.cli import console

console()
