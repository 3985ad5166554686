"""Checks plain values against a spec: their types, their shapes and the sizes that they imply."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from grader.problemset import hooks
from grader.problemset.spec import Expression, Field, Problem, Sizes, evaluate

Array = np.ndarray[Any, Any]
# By name. A scalar is an array with no axes, and an optional value that is left out is absent.
Values = dict[str, Array]

_DTYPES = {"float": np.float64, "int": np.int64, "bool": np.bool_}
_WANTED = {"float": "numbers", "int": "whole numbers", "bool": "true or false"}


class Misfit(Exception):
    """A value that the spec does not allow. The caller says where it came from."""


def parse_inputs(problem: Problem, given: Mapping[str, Any]) -> tuple[Values, dict[str, int]]:
    inputs = parse_fields(problem.inputs, given)
    sizes = bind(problem, inputs)
    for field in problem.inputs:
        if field.range and field.name in inputs and inputs[field.name].size:
            low, high = (evaluate(end, sizes) for end in field.range)
            for value in (inputs[field.name].min(), inputs[field.name].max()):
                if not low <= value <= high:
                    raise Misfit(f"{field.name} must lie between {low} and {high}, not {value}")
    check = hooks.find(problem, "generate.py", "check")
    if check and (reason := check(with_defaults(problem, inputs))):
        raise Misfit(reason)
    return inputs, sizes


def parse_expected(problem: Problem, given: Any, sizes: Sizes) -> Values:
    if problem.container and not isinstance(given, dict):
        raise Misfit("expected must be an object, with a key for each part of the output")
    expected = parse_fields(problem.outputs, given if problem.container else {"output": given})
    for field in problem.outputs:
        if field.name in expected and expected[field.name].shape != field.dimensions(sizes):
            raise Misfit(_wrong_shape(field, expected, sizes))
    return expected


def parse_fields(fields: tuple[Field, ...], given: Mapping[str, Any]) -> Values:
    names = [field.name for field in fields]
    if unknown := given.keys() - names:
        raise Misfit(f"{min(unknown)!r} is not one of {', '.join(names)}")
    values = {}
    for field in fields:
        if given.get(field.name) is not None:
            values[field.name] = _array(field, given[field.name])
        elif not field.optional:
            raise Misfit(f"{field.name} is missing")
    return values


def _array(field: Field, value: Any) -> Array:
    try:
        array = np.array(value)
    except ValueError:
        raise Misfit(f"{field.name} has rows of different lengths") from None
    if array.dtype.kind not in ("b" if field.kind == "bool" else "if") and array.size:
        raise Misfit(f"{field.name} must hold {_WANTED[field.kind]}")
    if not np.isfinite(array).all():
        raise Misfit(f"{field.name} must hold finite numbers")
    if field.kind == "int" and (array % 1).any():
        raise Misfit(f"{field.name} must hold {_WANTED[field.kind]}")
    if not field.rank and array.ndim != len(field.shape):
        wanted = f"have the shape ({_names(field.shape)})" if field.shape else "be a single value"
        raise Misfit(f"{field.name} must {wanted}, but its shape is {array.shape}")
    if field.form == "list" and field.kind == "float":
        return array  # a list of integers arrives as integers
    return array.astype(_DTYPES[field.kind], copy=False)


def with_defaults(problem: Problem, inputs: Values) -> dict[str, Any]:
    """Every input as a problem's hooks see it: an array, a Python scalar, or the default."""
    return {
        field.name: _unwrapped(inputs[field.name]) if field.name in inputs else field.default
        for field in problem.inputs
    }


def _unwrapped(array: Array) -> Any:
    return array if array.ndim else array.item()


def arguments(problem: Problem, inputs: Values) -> list[Any]:
    """The inputs as the submission receives them."""
    found = list(with_defaults(problem, inputs).values())
    for place, field in enumerate(problem.inputs):
        if field.form in ("list", "tuple") and field.name in inputs:
            nested = found[place].tolist()
            found[place] = nested if field.form == "list" else tuple(nested)
    return found


def bind(problem: Problem, inputs: Values, pinned: Sizes | None = None) -> dict[str, int]:
    """Every named size, from the inputs' shapes. One that nothing fixes takes its least value."""
    stated = state_sizes(problem, inputs)
    sums = [
        (field, formula, value)
        for field, formula, value in _statements(problem, inputs)
        if formula not in stated
    ]
    first_fault = None
    for sizes in _completions(problem, {**(pinned or {}), **stated}, {}):
        wrong = next((f for f, formula, value in sums if evaluate(formula, sizes) != value), None)
        if wrong is None:
            return sizes
        first_fault = first_fault or _wrong_shape(wrong, inputs, sizes)
    raise Misfit(first_fault or "no sizes within the stated bounds fit these shapes")


def state_sizes(problem: Problem, inputs: Values) -> dict[str, int]:
    """The sizes that the inputs give outright."""
    names = {size.name for size in problem.sizes}
    sizes: dict[str, int] = {}
    source: dict[str, str] = {}
    for field, name, value in _statements(problem, inputs):
        if isinstance(name, str) and name in names:
            source.setdefault(name, field.name)
            if sizes.setdefault(name, value) != value:
                raise Misfit(
                    f"the shapes disagree: {name} is {sizes[name]} in {source[name]}, "
                    f"but {value} in {field.name}"
                )
    return sizes


def _statements(problem: Problem, inputs: Values) -> Iterator[tuple[Field, Expression, int]]:
    """Each formula of the spec that an input gives a value to."""
    for field in problem.inputs:
        if field.name in inputs:
            array = inputs[field.name]
            if field.rank:
                yield field, field.rank, array.ndim
            for axis, length in zip(field.shape, array.shape):
                yield field, axis, length
            if field.equals is not None:
                formulas = field.equals if isinstance(field.equals, tuple) else (field.equals,)
                for formula, value in zip(formulas, array.ravel().tolist()):
                    yield field, formula, value


def _completions(
    problem: Problem, stated: Sizes, sizes: dict[str, int], guessed: bool = False
) -> Iterator[dict[str, int]]:
    """Each way to carry `sizes` on, in the spec's order, that keeps the stated ones."""
    if len(sizes) == len(problem.sizes):
        yield sizes
        return
    size = problem.sizes[len(sizes)]
    low, high = size.bounds(sizes)
    if size.name not in stated:
        for value in range(low, high + 1):
            more = {**sizes, size.name: value}
            yield from _completions(problem, stated, more, guessed or low < high)
    elif low <= stated[size.name] <= high:
        yield from _completions(problem, stated, {**sizes, size.name: stated[size.name]}, guessed)
    elif not guessed:
        ends = [e if e == v else f"{e} = {v}" for e, v in ((size.low, low), (size.high, high))]
        allowed = f"be {ends[0]}" if size.derived else f"lie between {ends[0]} and {ends[1]}"
        raise Misfit(f"{size.name} is {stated[size.name]}, but must {allowed}")


def _wrong_shape(field: Field, values: Values, sizes: Sizes) -> str:
    if field.equals is not None and values[field.name].shape == field.dimensions(sizes):
        return f"{field.name} must equal {field.equals}, not {values[field.name].tolist()}"
    return (
        f"{field.name} has the shape {values[field.name].shape}, which does not fit "
        f"({_names(field.axes(sizes))}) = {field.dimensions(sizes)}"
    )


def _names(axes: tuple[Expression, ...]) -> str:
    return ", ".join(map(str, axes))
