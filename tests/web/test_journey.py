"""From the list to a solved problem, and all of it again after a restart."""

import re

from tests.conftest import ROOT, solution
from tests.web.driver import numbers, serving

WRONG, RIGHT = solution("conv2d", "wrong/flipped_kernel"), solution("conv2d")
OWN_INPUT = {"x": "[[[[1, 2, 3], [4, 5, 6]]]]", "W": "[[[[1, 0], [0, 10]]]]", "b": "[0.5]"}
TOTAL = len(list(ROOT.glob("problems/*/problem.yaml")))


def test_solving_a_problem_survives_a_restart(tmp_path, visit, expect, cli):
    with serving(tmp_path) as first:
        me = visit(first.address)
        solve(me, expect)
        me.page.close()
    assert (tmp_path / "conv2d.py").read_text() == RIGHT
    tries = cli("history", "--format", "json").json
    assert [one["verdict"] for one in tries] == ["wrong_answer", "accepted"]
    assert cli("hint", "conv2d", "--format", "json").json["number"] == 2
    with serving(tmp_path) as second:
        assert second.token != first.token
        find_again(visit(second.address), expect)
    assert (tmp_path / "conv2d.py").read_text() == WRONG


def row(me):
    return me.page.locator(".entry[href='/problems/conv2d']")


def open_problem(me):
    row(me).click()
    me.editor.wait_for()
    me.arrived()


def solve(me, expect):
    expect(me.page.locator(".summary")).to_contain_text(f"0 of {TOTAL}")
    assert "token" not in me.page.url
    expect(row(me)).to_contain_text(re.compile("2-D convolution.*Medium.*20 points"))
    open_problem(me)
    expect(me.panel("Description").locator("math").first).to_be_visible()
    expect(me.tab("Solutions")).to_contain_text("once you solve")

    me.submit(WRONG)
    expect(me.verdict).to_have_text("Wrong answer")
    expect(me.results).to_contain_text("The kernel is flipped")
    me.button("Visualise").click()
    visualiser = me.panel("Visualiser")
    expect(visualiser.locator("figcaption")).to_have_text(["Expected", "Yours", "Difference"])
    expect(visualiser.locator(".pickers code")).to_have_text(["N", "C_out", "H_out", "W_out"])

    hints = me.tab("Hints")
    me.button("Show hint 1 of 3").click()
    expect(hints.locator(".hint")).to_have_count(1)

    cases = me.tab("Test cases")
    for name, value in OWN_INPUT.items():
        cases.get_by_label(name, exact=True).fill(value)
    me.button("Run").click()
    expect(me.results).to_contain_text("A run, which is not recorded")
    me.tab("Visualiser")
    expect(visualiser).to_contain_text("expected 51.5")
    assert numbers(visualiser, "Expected") == [[1 + 50 + 0.5, 2 + 60 + 0.5]]
    assert numbers(visualiser, "Yours") == [[10 + 5 + 0.5, 20 + 6 + 0.5]]
    assert numbers(visualiser, "Difference") == [[-36, -36]]
    me.button("Step by step").click()
    assert numbers(visualiser, "products, sum 51") == [[1, 0], [0, 50]]
    assert numbers(visualiser, "out[0, 0]") == [[51.5, None]]
    me.button("Next step").click()
    assert numbers(visualiser, "products, sum 62") == [[2, 0], [0, 60]]

    me.submit(RIGHT)
    expect(me.verdict).to_have_text("Accepted")
    expect(me.tab("Solutions")).to_contain_text("sliding_window_view")


def find_again(me, expect):
    expect(me.page.locator(".summary")).to_contain_text(f"1 of {TOTAL}")
    expect(row(me).get_by_role("img", name="Solved")).to_be_visible()
    me.button("Solved").click()
    expect(me.page.locator(".entry")).to_have_count(1)
    open_problem(me)
    expect(me.editor).to_contain_text("sliding_window_view")
    for name, value in OWN_INPUT.items():
        expect(me.panel("Test cases").get_by_label(name, exact=True)).to_have_value(value)
    expect(me.tab("Hints").locator(".hint")).to_have_count(2)  # the terminal gave the second

    submissions = me.tab("Submissions")
    expect(submissions).to_contain_text("50%")
    submissions.get_by_role("button", name="Wrong answer").click()
    expect(submissions).to_contain_text("Likely cause")
    me.button("Reopen in the editor").click()
    expect(me.results).to_contain_text("Submission 1, reopened")
    expect(me.editor).to_contain_text("::-1")
    me.button("Smaller font").click()  # answered only after the edit has been saved
    expect(me.editor).to_have_css("font-size", "13px")
