"""`grader export`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.atomic import replacing
from grader.cli import options
from grader.errors import GraderError
from grader.gradescope import bundle
from grader.problemset.catalogue import ProblemSet
from grader.reports import escape

_OWN_MB = 200  # what the grader and its fork server take beside a submission
_DEFAULT_CONTAINER_MB = 768


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("site", choices=["gradescope"], type=str.lower, help="the course site")
    parser.add_argument("ids", metavar="ID", nargs="+", help="the assignment's problems")
    parser.add_argument("--out", metavar="FILE", required=True, help="the zip to write")
    options.add_problems(parser)


def run(given: Namespace) -> int:
    everything = ProblemSet(given.problems)
    problems = list(dict.fromkeys(everything[id] for id in given.ids))
    out = Path(given.out)
    if out.suffix.lower() != ".zip" or out.is_dir():
        raise GraderError(f"{given.out}: --out takes a zip's name, such as autograder.zip")
    try:
        with replacing(out) as file:
            bundle.write(file, problems)
    except OSError as error:
        if Path(error.filename or "").suffix != ".tmp":
            raise
        raise GraderError(f"{out}: cannot be written: {error.strerror}") from None
    print(escape.line(f"Wrote {out} with {', '.join(problem.id for problem in problems)}."))
    points = sum(problem.points for problem in problems)
    print(f"Upload it to a Gradescope programming assignment of {points} autograder points.")
    memory = max(problem.memory_mb for problem in problems) + _OWN_MB
    if memory > _DEFAULT_CONTAINER_MB:
        print(f"In the assignment's settings, give the container at least {memory} MB.")
    return 0
