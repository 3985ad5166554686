"""`grader list`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from grader.cli import options
from grader.problemset.catalogue import ProblemSet
from grader.reports import as_json
from grader.reports.style import paint


def add_arguments(parser: ArgumentParser) -> None:
    options.add_problems(parser)
    options.add_format(parser)


def run(given: Namespace) -> int:
    problems = ProblemSet(given.problems).in_order()
    if given.format == "json":
        print(as_json.dumps([problem.summary for problem in problems]))
        return 0
    id_width = max((len(problem.id) for problem in problems), default=0)
    title_width = max((len(problem.title) for problem in problems), default=0)
    for topic in dict.fromkeys(problem.topic for problem in problems):
        print(paint(topic, "bold", options.colour()))
        for p in problems:
            if p.topic == topic:
                names = f"{p.id:{id_width}}  {p.title:{title_width}}"
                print(f"  {names}  {p.difficulty:6}  {p.points:3} points")
        print()
    print(f"Next: {options.command(given, 'show', 'ID')}" if problems else "No problems yet.")
    return 0
