"""Reads a problem's files, and names the file and the place when one is broken."""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

import yaml

from grader.errors import ProblemError


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:  # PyYAML would silently keep the last
            if str(key.value) in seen:
                problem = f"`{key.value}` is given twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


# YAML 1.1 takes 1e-6 for a string.
_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?\d+\.?\d*[eE][-+]?\d+$"), list("-+0123456789")
)


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise ProblemError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ProblemError(f"{path}: the text cannot be decoded: save it as UTF-8") from None


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(read_text(path), _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ProblemError(f"{path}: line {line}: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise ProblemError(f"{path}: {str(error).splitlines()[0]}") from None


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise ProblemError(f"{path}: {place}: {error.msg}") from None
    except (RecursionError, ValueError):
        raise ProblemError(f"{path}: a value is nested too deeply, or is too long") from None


def read_code(path: Path) -> CodeType | None:
    """The compiled file, or None if the problem does without it."""
    if not path.exists():
        return None
    try:
        return compile(read_text(path), path.name, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise ProblemError(f"{path}: line {error.lineno}: {error.msg}") from None


def check_schema(path: Path, content: Any, schema: str) -> None:
    import jsonschema  # as slow to import as NumPy

    error = jsonschema.exceptions.best_match(_validator(schema).iter_errors(content))
    if error:
        place = ".".join(map(str, error.absolute_path)) or "top level"
        message = error.message if len(error.message) < 200 else "... " + error.message[-150:]
        raise ProblemError(f"{path}: {place}: {message}")


@cache
def _validator(schema: str) -> Any:
    import jsonschema

    path = Path(__file__).with_name(f"{schema}.schema.json")
    return jsonschema.Draft202012Validator(read_json(path))
