import re

import pytest

from grader.cli.dispatch import dispatch
from grader.reports.markdown import render
from tests.conftest import ROOT

IDS = sorted(path.parent.name for path in ROOT.glob("problems/*/problem.yaml"))


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        (r"$a_q * b_q$ and $c_q * d_q$", "a_q * b_q and c_q * d_q"),
        (r"$a*b*c$ is *not* `$\alpha_1$`", r"a*b*c is not $\alpha_1$"),
        ("It costs $5, or $6 with a <b> tag.", "It costs $5, or $6 with a <b> tag."),
        ("So:\n\n$$\n\\alpha^2\n$$\n\nDone.", "So:\n\n    α²\n\nDone."),
        ("So:\n$$\\alpha^2$$\nDone.", "So:\n    α²\nDone."),
        ("## On $\\beta_1$", "On β₁\n-----"),
    ],
)
def test_formulas_and_markdown_leave_each_other_alone(markdown, text):
    assert render(markdown, 80, colour=False) == text


def test_formulas_in_lists_and_tables():
    text = render("- $\\mu$\n\n  $$\\eta$$\n\n| a |\n|---|\n| $\\sigma$ |", 80, colour=False)
    assert re.findall(r"[μησ$\\]", text) == ["μ", "η", "σ"]


@pytest.mark.parametrize("colour", [False, True])
def test_code_is_neither_wrapped_nor_indented(colour):
    code = f"def f(x):\n    # $\\alpha$ *a*\n\n    return {list(range(60))}"
    text = render(f"```python\n{code}\n```", 40, colour)
    assert ("\x1b" in text) == colour
    assert re.sub(r"\x1b\[[\d;]*m", "", text) == code


@pytest.mark.parametrize("id", IDS)
def test_no_latex_survives_in_a_bundled_problem(id, capsys):
    folder = ROOT / "problems" / id
    for name, flags in ("statement.md", []), ("editorial.md", ["--editorial"]):
        assert dispatch(["show", id, *flags]) == 0
        shown = capsys.readouterr().out
        starter = (folder / "starter.py").read_text(encoding="utf-8").strip()
        assert flags or f"\n{starter}\n" in shown
        for code in re.findall(r"`+([^`]*[$\\{][^`]*)`", (folder / name).read_text("utf-8")):
            shown = shown.replace(code.removeprefix("python").strip(), "")
        assert re.findall(r".*(?:[$\\]|[_^]\{).*", shown.replace(starter, "")) == []
