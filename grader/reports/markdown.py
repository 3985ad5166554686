"""Markdown for a terminal, with formulas in Unicode and code that can be copied as it stands."""

from __future__ import annotations

import io
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from rich.console import Console
from rich.markdown import Markdown
from rich.syntax import Syntax
from rich.theme import Theme

from grader.reports import formulas
from grader.reports.style import paint

_INDENT = "    "
# The terminal's own colours, which suit a light background as well as a dark one.
_CODE_THEME = "ansi_light"
_THEME = Theme({"markdown.code": "cyan"})
_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
# "$5 and $6" is not a formula.
_PARSER.use(
    dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True
)


def render(markdown: str, width: int, colour: bool) -> str:
    tokens = list(_without_formulas(_PARSER.parse(markdown)))
    return "\n\n".join(_block(block, width, colour) for block in _blocks(tokens))


def _without_formulas(tokens: list[Token]) -> Iterator[Token]:
    """The same tokens, with each formula as plain text."""
    for place, token in enumerate(tokens):
        if token.type == "softbreak" and tokens[place - 1].type == "math_inline_double":
            continue
        if not token.type.startswith("math_"):
            yield token.copy(children=token.children and list(_without_formulas(token.children)))
            continue
        text = formulas.to_text(token.content)
        if token.type == "math_block":
            yield Token("paragraph_open", "p", 1)
            yield Token("text", "", 0, content=_INDENT + text)
            yield Token("paragraph_close", "p", -1)
        else:
            own_line = token.type == "math_inline_double"
            yield Token("text", "", 0, content=f"\n{_INDENT}{text}\n" if own_line else text)


def _blocks(tokens: list[Token]) -> Iterator[list[Token]]:
    start = depth = 0
    for end, token in enumerate(tokens, 1):
        depth += token.nesting
        if depth == 0:
            yield tokens[start:end]
            start = end


def _block(tokens: list[Token], width: int, colour: bool) -> str:
    first = tokens[0]
    if first.type == "heading_open":
        title = "".join(child.content for child in tokens[1].children or [])
        rule = ("=" if first.tag == "h1" else "-") * min(len(title), width)
        return f"{paint(title, 'bold', colour)}\n{paint(rule, 'dim', colour)}"
    page = io.StringIO()
    console = Console(
        file=page, width=width, force_terminal=colour, no_color=not colour, theme=_THEME
    )
    if first.type in ("fence", "code_block"):
        if not colour:
            return first.content.rstrip("\n")
        syntax = Syntax("", first.info.strip() or "text", theme=_CODE_THEME)
        console.print(syntax.highlight(first.content), soft_wrap=True, end="")
    else:
        prose = Markdown("", code_theme=_CODE_THEME, hyperlinks=False)
        prose.parsed = tokens
        console.print(prose)
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines()).strip("\n")
