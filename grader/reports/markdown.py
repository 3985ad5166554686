"""Markdown for a terminal."""

from __future__ import annotations


def render(markdown: str, width: int, colour: bool) -> str:
    import io

    from rich.console import Console
    from rich.markdown import Markdown

    page = io.StringIO()
    console = Console(file=page, width=width, force_terminal=colour, no_color=not colour)
    console.print(Markdown(markdown))
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())
