"""Random inputs within a spec's stated sizes."""

from __future__ import annotations

import math
import zlib
from collections.abc import Mapping
from typing import Any

import numpy as np

from grader.errors import ProblemError
from grader.problemset import hooks, values
from grader.problemset.spec import Field, Problem, Sizes, evaluate
from grader.problemset.values import Misfit, Values

# RandomState, since its streams are frozen: the same seed gives the same cases on every NumPy.
Random = np.random.RandomState
HIGHEST = "highest"  # pins a size to its upper bound, whatever the earlier sizes make that
LOWEST = "lowest"
_USUAL = {"float": (-3, 3), "int": (0, 9)}


def seeded(seed: int, *labels: str) -> Random:
    """A generator of its own for each seed and labels."""
    words = [seed >> shift & 0xFFFFFFFF for shift in (0, 32)]
    return Random([*words, *(zlib.crc32(label.encode()) for label in labels)])


def draw(
    problem: Problem,
    rng: Random,
    spread: int = 4,
    pinned: Mapping[str, int | str] | None = None,
    given: Mapping[str, Any] | None = None,
    max_weight: float = math.inf,
    tries: int = 2000,
) -> tuple[Values, dict[str, int]]:
    """A valid input and its sizes, each at most `spread` above its lower bound unless `pinned`.

    `given` sets inputs: to a value, to None to leave one out, or to a function of the drawn value.
    """
    given = given or {}
    fields = {field.name: field for field in problem.inputs}
    fixed = {name: value for name, value in given.items() if not callable(value)}
    parsed = values.parse_fields(tuple(f._replace(optional=True) for f in fields.values()), fixed)
    pins = {**(pinned or {}), **values.state_sizes(problem, parsed)}
    refine = hooks.find(problem, "generate.py", "draw")
    reason = "no sizes fit"
    for attempt in range(tries):
        # Pinned sizes, or the problem's check, may need sizes to be larger than the spread allows.
        sizes = _sizes(problem, rng, spread + attempt // 20, pins)
        if sizes is None:
            continue
        if _weight(problem, sizes) > max_weight:
            spread = min(spread, max(sizes.values())) * 2 // 3
            continue
        drawn = {name: _value(field, rng, sizes) for name, field in fields.items()}
        for name, field in fields.items():
            if field.optional and name not in given and rng.rand() < 0.5:
                drawn[name] = None
        if refine:
            drawn.update(refine(rng, dict(sizes), drawn) or {})
        for name, value in given.items():
            drawn[name] = value(drawn[name]) if callable(value) else value
        try:
            inputs, bound = values.parse_inputs(problem, drawn)
        except Misfit as misfit:
            reason = str(misfit)
            continue
        if all(bound[name] == sizes[name] for name in pins):
            return inputs, bound
        reason = "the input does not show the pinned sizes"
    raise ProblemError(f"{problem.folder}: no valid input came of {tries} draws: {reason}")


def _sizes(
    problem: Problem, rng: Random, spread: int, pins: Mapping[str, int | str]
) -> dict[str, int] | None:
    sizes: dict[str, int] = {}
    for size, share in zip(problem.sizes, rng.rand(len(problem.sizes)).tolist()):
        low, high = size.bounds(sizes)
        pin = pins.get(size.name, low + int(share * (min(high - low, spread) + 1)))
        sizes[size.name] = {HIGHEST: high, LOWEST: low}[pin] if isinstance(pin, str) else pin
        cramped = pin == HIGHEST and low == high and size.low != size.high
        if cramped or not low <= sizes[size.name] <= high:
            return None
    return sizes


def _weight(problem: Problem, sizes: Sizes) -> int:
    return sum(math.prod(field.dimensions(sizes)) for field in problem.inputs)


def stated_value(field: Field, sizes: Sizes) -> Any:
    """The value of an input that only states sizes."""
    if isinstance(field.equals, tuple):
        return [evaluate(formula, sizes) for formula in field.equals]
    assert field.equals is not None
    return evaluate(field.equals, sizes)


def _value(field: Field, rng: Random, sizes: Sizes) -> Any:
    if field.equals is not None:
        return stated_value(field, sizes)
    shape = field.dimensions(sizes) or None
    if field.kind == "bool":
        return rng.random_sample(shape) < 0.5
    low, high = (evaluate(end, sizes) for end in field.draw or field.range or _USUAL[field.kind])
    if field.kind == "int":
        return rng.randint(low, high + 1, shape)
    return np.round(rng.uniform(low, high, shape), field.decimals) + 0.0  # turns -0.0 into 0.0
