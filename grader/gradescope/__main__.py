"""`python -m grader.gradescope check|grade FOLDER`, as setup.sh and run_autograder call it."""

import sys
from pathlib import Path

from grader.cli.dispatch import complain
from grader.errors import GraderError
from grader.gradescope import autograder

step, home = sys.argv[1:]
try:
    {"check": autograder.check, "grade": autograder.grade}[step](Path(home))
except (GraderError, OSError) as error:
    sys.exit(complain(str(error)))
