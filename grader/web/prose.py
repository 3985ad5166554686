"""Markdown, formulas and source code as HTML. Formulas become MathML, which browsers typeset."""

from __future__ import annotations

import html
import re
from functools import lru_cache
from typing import Any

import pygments
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath.index import dollarmath_plugin
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.diff import DiffLexer
from pygments.lexers.python import PythonLexer

_LEXERS = {"python": PythonLexer(), "diff": DiffLexer()}
# Pygments can take quadratic time, so longer code is shown plain.
_MAX_HIGHLIGHTED = 20_000
# Where a browser would space the converter's output unlike TeX: each tag, and what it needs.
_SPACING = {
    r"<mo(?=[^>]*>&#x0(?:007C|2016);)": 'lspace="0" rspace="0"',  # the bars of |x| and ‖x‖
    r"(?<=&#x000(?:28|3D);</mo>)<mo(?=>&#x02212;)": 'form="prefix"',  # a minus after ( or =
    r"<mi(?=>[a-z]{2,}<)": 'class="function"',  # else "a cos" reads as "acos"
}


def _formula(latex: str, options: dict[str, Any]) -> str:
    try:
        mathml = convert(latex, display="block" if options["display_mode"] else "inline")
    except Exception:  # the converter's errors share no base class
        return f"<code>{html.escape(latex)}</code>"
    for tag, attributes in _SPACING.items():
        mathml = re.sub(tag, rf"\g<0> {attributes}", mathml)
    return mathml


def _highlighted(source: str, language: str, _: str = "") -> str:
    if language not in _LEXERS or len(source) > _MAX_HIGHLIGHTED:
        return html.escape(source)
    coloured: str = pygments.highlight(source, _LEXERS[language], HtmlFormatter(nowrap=True))
    return coloured


_DOCUMENT = (
    MarkdownIt("commonmark", {"html": False, "highlight": _highlighted})
    .enable("table")
    .use(dollarmath_plugin, allow_space=False, allow_digits=False, renderer=_formula)
)
# A hint or a diagnosis is plain text but for `code`: x**2 + y**2 is not bold.
_REMARK = MarkdownIt("zero").enable("backticks")


@lru_cache(maxsize=100)
def document(markdown: str) -> str:
    return str(_DOCUMENT.render(markdown))


def remark(words: str) -> str:
    return str(_REMARK.render(words))


def code(source: str, language: str = "python") -> str:
    return f"<pre><code>{_highlighted(source, language)}</code></pre>"


def code_styles() -> str:
    rules: list[str] = []
    for body, style in ((".body--light", "default"), (".body--dark", "github-dark")):
        formatter = HtmlFormatter(style=style)
        rules += formatter.get_token_style_defs(f"{body} .prose pre")  # type: ignore[no-untyped-call]
    return "\n".join(rules)
