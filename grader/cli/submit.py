"""`grader submit`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from grader.cli import one_file, options
from grader.judge.judge import Judge
from grader.judge.results import Result, Verdict
from grader.reports import text


def add_arguments(parser: ArgumentParser) -> None:
    options.add_submission(parser)
    options.add_format(parser, "junit", "github")
    options.add_reveal(parser)


def run(given: Namespace) -> int:
    with options.open_judge(given) as judge:
        id, source = one_file.read(given, judge)
        result = judge.grade(id, source, given.file, reveal=given.reveal)
        return one_file.report(
            given,
            result,
            lambda: text.result(result, options.colour(), next_step(given, judge, result)),
        )


def next_step(given: Namespace, judge: Judge, result: Result) -> str:
    if result.verdict is Verdict.WRONG_ANSWER and judge.problems[result.problem].hints:
        return options.command(given, "hint", result.problem)
    if result.accepted:
        return ""
    return options.command(given, "show", result.problem) if result.unloadable else ""
