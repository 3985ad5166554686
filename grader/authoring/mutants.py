"""Small changes to a right solution, each of which a case ought to notice."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from typing import Any, NamedTuple

_OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
_RIVALS = "sum mean, max min, maximum minimum, argmax argmin, zeros ones, zeros_like ones_like"
_RIVALS += ", sin cos, var std, tril triu, any all"
_FUNCTIONS = {a: b for pair in map(str.split, _RIVALS.split(",")) for a, b in (pair, pair[::-1])}
_DROPPABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.For, ast.Break, ast.Continue)
_UNJUDGED = ("annotation", "returns")


class Mutant(NamedTuple):
    source: str
    line: int
    change: str


def mutants(source: str) -> list[Mutant]:
    tree = ast.parse(source)
    found = {ast.unparse(tree): Mutant(source, 0, "")}
    for holder, key, node in list(_places(tree)):
        for variant in _variants(node):
            holder[key] = variant
            text = ast.unparse(ast.fix_missing_locations(tree))
            holder[key] = node
            change = f"`{_brief(node)}` to `{_brief(variant)}`"
            found.setdefault(text, Mutant(text, getattr(node, "lineno", 0), change))
    return list(found.values())[1:]


def _brief(node: ast.AST) -> str:
    return ast.unparse(node).splitlines()[0][:70]


def _places(parent: ast.AST) -> Iterator[tuple[Any, Any, ast.AST]]:
    """Each node below `parent`, with the list or dict that holds it and its key there."""
    for name, value in ast.iter_fields(parent):
        many = isinstance(value, list)
        for key, node in enumerate(value) if many else [(name, value)]:
            if isinstance(node, ast.AST) and name not in _UNJUDGED and not _is_docstring(node):
                yield value if many else vars(parent), key, node
                yield from _places(node)


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _variants(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, _DROPPABLE):
        yield ast.Pass()
    if isinstance(node, (ast.BinOp, ast.AugAssign, ast.BoolOp)):
        yield from (_with(node, op=other()) for other in _OPERATORS.get(type(node.op), []))
    if isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    elif isinstance(node, ast.AugAssign):
        yield ast.copy_location(ast.Assign([node.target], node.value), node)
    elif isinstance(node, ast.Compare):
        for other in _OPERATORS.get(type(node.ops[0]), []):
            yield _with(node, ops=[other(), *node.ops[1:]])
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    elif isinstance(node, (ast.If, ast.IfExp)):
        yield _with(node, test=ast.Constant(True))
    elif isinstance(node, ast.Constant):
        yield from map(ast.Constant, _other_constants(node.value))
    elif isinstance(node, ast.Attribute) and node.attr == "T":
        yield node.value
    elif isinstance(node, ast.Attribute) and node.attr in _FUNCTIONS:
        yield _with(node, attr=_FUNCTIONS[node.attr])
    elif isinstance(node, ast.Tuple):  # indices, axes and shapes
        yield from (_with(node, elts=swapped) for swapped in _swaps(node.elts))
    elif isinstance(node, ast.Call):
        yield from (_with(node, args=swapped) for swapped in _swaps(node.args))
        for keyword in node.keywords:
            yield _with(node, keywords=[other for other in node.keywords if other is not keyword])


def _with(node: ast.AST, **changes: Any) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(changes)
    return changed


def _swaps(items: list[ast.expr]) -> Iterator[list[ast.expr]]:
    for place in range(len(items) - 1):
        yield [*items[:place], items[place + 1], items[place], *items[place + 2 :]]


def _other_constants(value: Any) -> list[Any]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1, value - 1]
    if isinstance(value, float):
        return [value * 2 or 1.0, 0.0]
    return []
