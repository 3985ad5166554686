"""A problem's description as Markdown: the author's statement, and what follows from the spec."""

from __future__ import annotations

from collections.abc import Sequence

from grader.problemset import values
from grader.problemset.cases import Case
from grader.problemset.spec import SCALARS, Expression, Field, Problem
from grader.reports import arrays

_KINDS = {"float": "floats", "int": "integers", "bool": "booleans"}


def description(problem: Problem, statement: str, starter: str, examples: Sequence[Case]) -> str:
    """Everything that a reader needs to solve the problem. An empty `starter` is left out."""
    sections = [statement.strip()]
    if starter:
        sections += ["## Starter", code(starter)]
    for number, case in enumerate(examples, 1):
        title = "## Example" + f" {number}" * (len(examples) > 1)
        sections += [title, code(_example(problem, case), "text")]
    return "\n\n".join([*sections, "## Constraints", "\n".join(constraints(problem))])


def code(source: str, language: str = "python") -> str:
    return f"```{language}\n{source.strip()}\n```"


def constraints(problem: Problem) -> list[str]:
    lines = [f"- `{field.name}`: {_field(field)}" for field in problem.inputs]
    if problem.container:
        driven = (problem.folder / "driver.py").exists()
        whole = "The judge collects" if driven else f"The output is a {problem.container} of"
        lines.append(f"- {whole}:")
        lines += [f"    - `{field.name}`: {_field(field)}" for field in problem.outputs]
    else:
        lines.append(f"- The output: {_field(problem.outputs[0])}")
    bounds = [
        f"`{s.name} = {s.low}`" if s.low == s.high else f"`{s.low} ≤ {s.name} ≤ {s.high}`"
        for s in problem.sizes
    ]
    lines += [f"- Sizes: {', '.join(bounds)}"] * bool(bounds)
    rtol, atol, of_largest = problem.tolerance
    if any(field.kind == "float" for field in problem.outputs):
        lines.append(
            f"- A float may be off by {atol:g}, plus {rtol:g} of its magnitude, "
            f"plus {of_largest:g} of the largest magnitude in its array"
        )
    limits = f"{problem.seconds:g} s of CPU time a case, {problem.memory_mb} MB"
    return [*lines, f"- NumPy and the standard library only; {limits}; seed 42 before each case"]


def as_tuple(sizes: Sequence[Expression]) -> str:
    return f"({', '.join(map(str, sizes))}{',' * (len(sizes) == 1)})"


def _field(field: Field) -> str:
    shape = as_tuple(field.shape)
    if field.form in SCALARS:
        text = {"float": "a float", "int": "an integer", "bool": "a bool"}[field.form]
    else:
        noun = {"ndarray": "a NumPy array", "list": "a nested list", "tuple": "a tuple"}
        holds = "numbers" if (field.form, field.kind) == ("list", "float") else _KINDS[field.kind]
        name = "a list" if field.form == "list" and len(field.shape) == 1 else noun[field.form]
        text = f"{name} of {holds}"
        if field.rank:
            text += f", shape `{shape}` cut to `{field.rank}` axes"
        elif field.equals is None:
            text += f", shape `{shape}`"
    if isinstance(field.equals, tuple):
        text += f", `{as_tuple(field.equals)}`"
    elif field.equals not in (None, field.name):
        text += f", `{field.equals}`"
    if field.range:
        text += f", from `{field.range[0]}` to `{field.range[1]}`"
    if field.optional:
        text += (
            ", or absent"
            if field.default is None
            else f", `{arrays.brief(field.default)}` unless stated"
        )
    return text + f": {field.about}" * bool(field.about)


def _example(problem: Problem, case: Case) -> str:
    def rows(named: values.Values) -> list[str]:
        return [f"  {name} = {arrays.brief(value, 2000)}" for name, value in named.items()]

    output = rows(case.expected)
    if not problem.container:
        output = [output[0].replace("output = ", "", 1)]
    return "\n".join(["Input", *rows(case.inputs), "Output", *output])
