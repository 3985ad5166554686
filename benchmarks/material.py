"""The bundled problems' solutions and cases, in the forms that benchmarks need."""

import itertools
import json

from grader.problemset import cases, solutions, values
from grader.problemset.catalogue import ProblemSet

PROBLEMS = ProblemSet()


def reference(problem):
    return solutions.reference(PROBLEMS[problem]).source


def right(problem):
    return [reference(problem), *(one.source for one in solutions.accepted(PROBLEMS[problem]))]


def wrong(problem):
    return [one.source for one in solutions.wrong(PROBLEMS[problem])]


def distinct(sources, count):
    """The sources in turn, each made different in text and in bytecode."""
    for number, source in zip(range(count), itertools.cycle(sources)):
        yield f"{source}\nSAMPLE = {number}\n"


def write_samples(path, problem, sources):
    with open(path, "w", encoding="utf-8") as file:
        for source in sources:
            print(json.dumps({"task_id": problem, "solution": source}), file=file)


def calls(problem):
    """Each case's arguments, and its expected parts."""
    spec = PROBLEMS[problem]
    return [
        (values.arguments(spec, case.inputs), list(case.expected.values()))
        for case in cases.load(spec)
    ]


def harness(problem):
    """What a peer needs before and after a source, for `parts(*arguments)` to give its output."""
    spec = PROBLEMS[problem]
    provided, driver = (
        path.read_text(encoding="utf-8") if path.exists() else ""
        for path in (spec.folder / "provided.py", spec.folder / "driver.py")
    )
    call = f"run({spec.entry}, *arguments)" if driver else f"{spec.entry}(*arguments)"
    names = [field.name for field in spec.outputs]
    split = {None: "[out]", "tuple": "out", "dict": f"[out[k] for k in {names} if k in out]"}
    return (
        f"import numpy\n{provided}\n",
        f"\n{driver}\n"
        "def parts(*arguments):\n"
        + "    numpy.random.seed(42)\n" * ("random" in reference(problem))
        + f"    out = {call}\n    return {split[spec.container]}\n",
    )
