"""Compares a returned value with the expected output: type, shape, dtype, finiteness, values."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from grader.errors import ProblemError
from grader.judge.results import Part
from grader.problemset import hooks, values
from grader.problemset.cases import Case
from grader.problemset.spec import SCALARS, Field, Problem, Tolerance
from grader.problemset.values import Array, Values
from grader.sandbox.outcomes import Other

_KINDS = {"float": "f", "int": "iu", "bool": "b"}
_KIND_NAMES = {"float": "a floating type", "int": "an integer type", "bool": "type bool"}
_FORM_NAMES = {"ndarray": "a NumPy array", "float": "a number", "int": "a number"}
_EXACT = np.zeros(())


class Mismatch(NamedTuple):
    part: str
    message: str


def allowance(tolerance: Tolerance, expected: Array) -> Array:
    """How far from each expected value a right one may lie."""
    if expected.dtype.kind != "f":
        return _EXACT
    size = np.abs(expected, dtype=np.float64)
    floor = tolerance.atol + tolerance.of_largest * size.max(initial=0.0)
    return np.asarray(floor + tolerance.rtol * size)


def within(actual: Array, expected: Array, allowed: Array) -> Array:
    """Which values are right. NaN never is."""
    if expected.dtype.kind != "f":
        return np.asarray(actual == expected)
    return np.asarray(abs(actual - expected) <= allowed)


def along(wrong: Array, axis: int) -> Array:
    """Which indices of one axis have a wrong value."""
    return np.asarray(wrong.any(axis=tuple(set(range(wrong.ndim)) - {axis})))


def split(problem: Problem, value: Any) -> dict[str, Any] | None:
    """What was returned for each part, or None if it does not come in the stated parts."""
    if not problem.container:
        return {"output": value}
    if problem.container == "dict":
        return value if isinstance(value, dict) else None
    if isinstance(value, (tuple, list)) and len(value) == len(problem.outputs):
        return {field.name: item for field, item in zip(problem.outputs, value)}
    return None


def numbers(value: Any) -> Array | None:
    """The value as an array, if it is numbers in rows of equal length."""
    if isinstance(value, np.ndarray):
        return value
    if isinstance(value, Other) or not isinstance(value, (list, tuple, int, float)):
        return None
    try:
        array = np.array(value)
    except ValueError:
        return None
    return array if array.dtype.kind in "fiub" else None


def describe(value: Any) -> str:
    if value is None:
        return "None"
    if isinstance(value, np.ndarray):
        return f"an array of shape {value.shape}"
    name = value.type_name if isinstance(value, Other) else type(value).__name__
    length = f" of {len(value)}" if type(value) in (tuple, list) else ""
    return f"{'an' if name[:1].lower() in 'aeiou' else 'a'} {name}{length}"


class Expectation:
    """One case's expected output, ready to meet many answers."""

    def __init__(self, problem: Problem, case: Case) -> None:
        self._problem, self._inputs, self._sizes = problem, case.inputs, case.sizes
        self._expected = case.expected
        self._fields = [field for field in problem.outputs if field.name in case.expected]
        self._allowed = self._allowances(case.expected)
        self._nearest = hooks.find(problem, "checker.py", "nearest")

    def mismatch(self, value: Any) -> Mismatch | None:
        """The first thing that is wrong with `value`."""
        returned = split(self._problem, value)
        if returned is None:
            names = ", ".join(field.name for field in self._fields)
            wanted = f"a {self._problem.container} of {len(self._fields)} ({names})"
            return Mismatch("", f"returned {describe(value)}, but {wanted} is wanted")
        expected, allowed = self._target(returned)
        for field in self._fields:
            name = field.name
            if name not in returned:
                return Mismatch(name, f"the result has no key {name!r}")
            if fault := self.fault(field, returned[name], expected[name], allowed[name]):
                return Mismatch(name, f"{name}: {fault}" if self._problem.container else fault)
        return None

    def fault(self, field: Field, value: Any, expected: Array, allowed: Array) -> str:
        actual = numbers(value)
        strict = field.form == "ndarray" and expected.ndim > 0
        if actual is None or (strict and actual is not value):
            wanted = _FORM_NAMES.get(field.form, f"a {field.form}")
            return f"returned {describe(value)}, but {wanted} is wanted"
        if actual.shape != expected.shape:
            if field.form in SCALARS:
                return f"returned {describe(value)}, but a single value is wanted"
            axes = ", ".join(self._axes(field))
            named = f"({axes}) = " if field.equals is None and not axes.isdigit() else ""
            if field.form == "tuple" and actual.size < 10:
                return f"returned {value}, but {tuple(expected.tolist())} is wanted"
            return f"the shape is {actual.shape}, but {named}{expected.shape} is wanted"
        dtype = actual.dtype
        if strict or field.kind == "bool" or dtype.kind == "b":
            if dtype.kind not in _KINDS[field.kind]:
                return f"the dtype is {dtype}, but {_KIND_NAMES[field.kind]} is wanted"
            if dtype.char == "e":
                return "the dtype is float16, which is too coarse: use float32 or float64"
        right = within(actual, expected, allowed)
        wrong = right.size - np.count_nonzero(right)
        if not wrong:
            return ""
        if not expected.ndim:
            return f"expected {expected.item():.8g}, got {actual.item():.8g}"
        if broken := right.size - np.count_nonzero(np.isfinite(actual)):
            return f"{broken} of {right.size} values are NaN or infinite"
        return f"{wrong} of {right.size} values differ" if right.size > 1 else "the value differs"

    def parts(self, value: Any) -> tuple[Part, ...]:
        """Each part of `value` beside the expected one."""
        returned = split(self._problem, value) or {}
        expected, allowed = self._target(returned)
        found = []
        for field in self._fields:
            wanted, slack = expected[field.name], allowed[field.name]
            actual, wrong = numbers(returned.get(field.name)), None
            if actual is not None and actual.shape == wanted.shape:
                actual, wrong = actual.copy(), np.asarray(~within(actual, wanted, slack))
            else:
                actual = None
            found.append(Part(field.name, self._axes(field), wanted, actual, slack, wrong))
        return tuple(found)

    def _axes(self, field: Field) -> tuple[str, ...]:
        return tuple(map(str, field.axes(self._sizes)))

    def _allowances(self, expected: Values) -> Values:
        return {name: allowance(self._problem.tolerance, part) for name, part in expected.items()}

    def equivalent(self, one: Any, other: Any) -> bool:
        """Whether two wrong answers differ only as the checker lets right ones differ."""
        first, second = (self._checkable(split(self._problem, v) or {}) for v in (one, other))
        if first is None or second is None:
            return False
        try:
            return alike(self._problem.tolerance, first, self._ask_checker(second, first))
        except ProblemError:
            return False  # a checker need not cope with a wrong answer in the right one's place

    def _checkable(self, returned: dict[str, Any]) -> Values | None:
        """The parts as the checker takes them, if there is one and it can."""
        if self._nearest is None:
            return None
        actual = {}
        for name, wanted in self._expected.items():
            array = numbers(returned.get(name))
            if array is None or array.shape != wanted.shape or not np.isfinite(array).all():
                return None
            actual[name] = array.astype(wanted.dtype)
        return actual

    def _target(self, returned: dict[str, Any]) -> tuple[Values, Values]:
        """The right answer that is nearest to what was returned, and its allowances."""
        actual = self._checkable(returned)
        if actual is None:
            return self._expected, self._allowed
        try:
            nearest = self._ask_checker(self._expected, actual)
        except ProblemError:
            # A checker that copes with the right answer was upset by this one, which is no way
            # out of a wrong answer. One that does not cope raises again: the problem's fault.
            nearest = self._ask_checker(self._expected, self._expected)
        return nearest, self._allowances(nearest)

    def _ask_checker(self, expected: Values, actual: Values) -> Values:
        assert self._nearest
        problem = self._problem
        copies = [{k: v.copy() for k, v in parts.items()} for parts in (expected, actual)]
        given = copies if problem.container else [parts["output"] for parts in copies]
        answer = self._nearest(values.with_defaults(problem, self._inputs), *given)
        try:
            return values.parse_expected(problem, answer, self._sizes)
        except values.Misfit as misfit:
            raise ProblemError(f"{problem.folder / 'checker.py'}: {misfit}") from None


def alike(tolerance: Tolerance, one: Any, other: Any) -> bool:
    """Whether two returned values, both perhaps wrong, are the same but for rounding."""
    if isinstance(one, Other) or isinstance(other, Other):
        return type(one) is type(other) and bool(one == other)
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(alike(tolerance, one[k], other[k]) for k in one)
    if isinstance(one, (list, tuple)) and isinstance(other, (list, tuple)):
        return len(one) == len(other) and all(alike(tolerance, *pair) for pair in zip(one, other))
    if _is_array(one) != _is_array(other):
        return False
    first, second = numbers(one), numbers(other)
    if first is None or second is None:
        return first is second and one == other
    if first.shape != second.shape or (first.ndim and _family(first) != _family(second)):
        return False
    if second.dtype.kind != "f" and first.dtype.kind != "f":
        return bool((first == second).all())
    finite = np.isfinite(second)
    if not finite.all():
        if not np.array_equal(first[~finite], second[~finite], equal_nan=True):
            return False
        first, second = first[finite], second[finite]
    second = second.astype(np.float64, copy=False)
    return bool(within(first, second, allowance(tolerance, second)).all())


def _is_array(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.ndim > 0


def _family(array: Array) -> str:
    return "e" if array.dtype.char == "e" else array.dtype.kind.replace("u", "i")
