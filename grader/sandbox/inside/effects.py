"""Which global names a top-level statement reads, binds or may change in place."""

from __future__ import annotations

import ast
import builtins
import dis
from collections.abc import Iterable, Iterator
from inspect import CO_OPTIMIZED
from types import CodeType

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*_FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
_LOADS = ("LOAD_NAME", "LOAD_GLOBAL", "LOAD_FROM_DICT_OR_GLOBALS")


def reads(code: CodeType) -> tuple[set[str], set[str]]:
    """The globals that it reads as it runs, and those that its functions read when called.

    The compiler has worked out the scopes, so a parameter is never taken for a global.
    """
    now: set[str] = set()
    later: set[str] = set()
    stored = set()
    for instruction in dis.get_instructions(code):
        if instruction.opname == "STORE_NAME":
            stored.add(instruction.argval)
        elif instruction.opname in _LOADS and instruction.argval not in stored:
            now.add(instruction.argval)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            its_own, its_functions = reads(inner)
            waits = inner.co_flags & CO_OPTIMIZED and inner.co_name not in _COMPREHENSIONS
            (later if waits else now).update(its_own)
            later |= its_functions
    return now, later


def binds(statement: ast.stmt) -> set[str]:
    names = set()
    for part in _parts(statement):
        if isinstance(part, DEFINITIONS):
            names.add(part.name)
        elif isinstance(part, IMPORTS):
            names.update(alias.asname or alias.name.partition(".")[0] for alias in part.names)
        elif not isinstance(part, ast.Delete):
            names.update(target.id for target in _targets(part) if isinstance(target, ast.Name))
    return names


class Changes:
    """Is shown the statements in order, and says whose values each may change in place."""

    def __init__(self, entry: str) -> None:
        self._entry = entry
        self._imported: set[str] = set()
        self._data: set[str] = set()  # names that may hold a list, an array or the like
        self._by_call: dict[str, set[str]] = {}  # a function, and the globals that it changes
        self._patchers: set[str] = set()  # functions that change what they are given

    def of(self, statement: ast.stmt) -> set[str]:
        changed = self._within(statement)
        for part in _parts(statement):
            if isinstance(part, IMPORTS):
                self._imported |= binds(part)
            elif isinstance(part, _FUNCTIONS):
                self._learn(part)
            elif isinstance(part, (ast.Assign, ast.AnnAssign)):
                self._data.update(() if isinstance(part.value, ast.Constant) else binds(part))
        return changed

    def _learn(self, function: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        parameters = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
        changed, local, declared = set[str](), set(parameters), set[str]()
        for statement in function.body:
            changed |= self._within(statement)
            local |= binds(statement)
            for part in _parts(statement):
                declared.update(part.names if isinstance(part, ast.Global) else ())
        self._by_call[function.name] = (changed - local) | declared
        if changed & parameters:
            self._patchers.add(function.name)

    def _within(self, statement: ast.stmt) -> set[str]:
        changed: set[str] = set()
        for part in _parts(statement):
            changed |= _roots(t for t in _targets(part) if not isinstance(t, ast.Name))
            for decorator in getattr(part, "decorator_list", ()):
                changed |= self._by_decorator(decorator)
            if isinstance(call := getattr(part, "value", None), ast.Call):
                changed |= self._by_calling(call, for_effect=isinstance(part, ast.Expr))
        return changed

    def _by_decorator(self, decorator: ast.expr) -> set[str]:
        """As in @register, @area.register and @add_to_class(Layer)."""
        if isinstance(decorator, ast.Call):
            return self._by_decorator(decorator.func) | (_roots(decorator.args) - self._imported)
        if isinstance(decorator, ast.Name):
            return self._by_call.get(decorator.id, set())
        return _roots([decorator]) - self._imported

    def _by_calling(self, call: ast.Call, for_effect: bool) -> set[str]:
        callee = call.func.id if isinstance(call.func, ast.Name) else ""
        given = _roots([*call.args, *(keyword.value for keyword in call.keywords)])
        if callee == "setattr":
            return _roots(call.args[:1])
        if callee in self._patchers:
            return (given - self._imported) | self._by_call[callee]
        changed = set(self._by_call.get(callee, ()))
        if for_effect and not hasattr(builtins, callee):
            changed |= (given | _roots([call.func])) & self._data
        # A call that involves the entry point is trying it out.
        names = (node.id for node in ast.walk(call) if isinstance(node, ast.Name))
        return changed if changed and self._entry not in names else set()


def _parts(node: ast.AST) -> Iterator[ast.AST]:
    """A statement, and those in its blocks that run in the same scope."""
    todo = [node]
    while todo:
        yield (part := todo.pop())
        if not isinstance(part, DEFINITIONS):
            for block in ("body", "orelse", "finalbody", "handlers", "cases"):
                todo += getattr(part, block, ())


def _targets(part: ast.AST) -> Iterator[ast.expr]:
    """The names, attributes and items that one statement assigns or deletes."""
    if isinstance(part, ast.AnnAssign) and not part.value:
        return
    todo = [*getattr(part, "targets", ()), getattr(part, "target", None)]
    todo += [item.optional_vars for item in getattr(part, "items", ())]
    while todo:
        target = todo.pop()
        if isinstance(target, (ast.Tuple, ast.List)):
            todo += target.elts
        elif isinstance(target, ast.Starred):
            todo.append(target.value)
        elif target:
            yield target


def _roots(expressions: Iterable[ast.expr]) -> set[str]:
    """The `a` of each expression such as a, a.b or a[0].c."""
    names = set()
    for expression in expressions:
        while isinstance(expression, (ast.Attribute, ast.Subscript)):
            expression = expression.value
        if isinstance(expression, ast.Name):
            names.add(expression.id)
    return names
