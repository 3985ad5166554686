"""`grader run`."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from grader.cli import one_file, options
from grader.errors import GraderError
from grader.reports import text


def add_arguments(parser: ArgumentParser) -> None:
    options.add_submission(parser)
    parser.add_argument(
        "--input",
        action="append",
        default=[],
        metavar="NAME=JSON",
        help="one argument, as in --input 'b=[0.5]'; give one for each",
    )
    options.add_format(parser)


def run(given: Namespace) -> int:
    inputs = [_parsed(given.input)] if given.input else []
    with options.open_judge(given) as judge:
        id, source = one_file.read(given, judge)
        result = judge.run(id, source, given.file, inputs)
    submit = options.command(given, "submit", given.file, "--problem", id) * result.accepted
    return one_file.report(given, result, lambda: text.run(result, options.colour(), submit))


def _parsed(pairs: list[str]) -> dict[str, Any]:
    found = {}
    for pair in pairs:
        name, equals, value = (piece.strip() for piece in pair.partition("="))
        if not equals:
            raise GraderError(f"--input {pair[:60]!r}: write it as NAME=JSON, such as 'b=[0.5]'")
        if name in found:
            raise GraderError(f"--input: {name} is given twice")
        try:
            found[name] = json.loads(value)
        except (ValueError, RecursionError) as error:
            why = getattr(error, "msg", "too long or too deeply nested")
            raise GraderError(f"--input {name}: {value[:60]!r} is not JSON: {why}") from None
    return found
