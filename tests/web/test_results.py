"""What the page makes of submissions that misbehave, and of each problem's picture."""

import numpy as np

from tests import sets
from tests.conftest import stored_cases
from tests.web.driver import numbers, serving

MARKUP = "<img id=planted src=/favicon.ico onload=window.planted=1>"


def test_what_a_submission_says_is_text(own_server, visit, expect):
    me = visit(own_server.at("twice"))
    said = {
        sets.in_case(f"print('printed {MARKUP}\\ud800'); return 0 * x"): "printed",
        sets.in_case(f"raise ValueError('raised {MARKUP}')"): "ValueError: raised",
        sets.in_case(f"return 'returned {MARKUP}'"): "returned",
        sets.at_import(f"print('imported {MARKUP}'); 1 / 0"): "imported",
        f"broken {MARKUP}": "broken",
    }
    for place, (code, word) in enumerate(said.items(), 1):
        me.submit(code)
        expect(me.results).to_contain_text(f"{word} {MARKUP}")
        expect(me.tab("Visualiser")).not_to_be_empty()
        submissions = me.tab("Submissions")
        expect(submissions.locator(".entry").nth(place - 1)).to_be_visible()
        submissions.locator(".entry").first.click()
        expect(submissions.locator("pre")).to_contain_text(MARKUP)
        assert me.page.locator("#planted").count() == 0
    assert me.page.evaluate("window.planted") is None


def test_an_endless_loop_does_not_freeze_the_page(tmp_path, visit, expect, cli):
    problems = sets.twice(tmp_path / "set")
    spec = problems / "problems/twice/problem.yaml"
    spec.write_text(sets.SPEC.replace("seconds: 0.25", "seconds: 60"))
    with serving(tmp_path, "--problems", problems) as server:
        me = visit(server.at("twice"))
        me.submit(sets.in_case("while True: pass"))
        busy = me.page.locator(".actions.busy")
        expect(busy).to_be_visible()
        expect(me.tab("Editorial")).to_contain_text("no editorial")
        me.write(sets.RIGHT)
        other_tab = visit(server.at("twice"))
        expect(other_tab.editor).to_contain_text("def twice(x):    return 2 * x")
        other_tab.button("Submit").click()
        expect(other_tab.verdict).to_have_text("Accepted")
        assert busy.is_visible()
    # Stopping the server did not wait for the loop, nor count it as a try.
    tries = cli("history", "--problems", problems, "--format", "json").json
    assert [one["verdict"] for one in tries] == ["accepted"]


def test_a_limit_and_an_input_that_does_not_fit_are_explained(own_server, visit, expect):
    me = visit(own_server.at("twice"))
    me.write(sets.in_case("while True: pass"))
    me.button("Run").click()
    expect(me.verdict).to_have_text("Time limit")
    cases = me.tab("Test cases")
    for typed, complaint in (("[1,", "x is not JSON"), ("[[1]]", "Case 1: x")):
        cases.get_by_label("x", exact=True).fill(typed)
        expect(cases.locator(".notice")).to_have_count(0)
        me.button("Run").click()
        expect(cases.locator(".notice")).to_contain_text(complaint)


def test_a_problem_declares_its_own_picture(own_server, visit, expect):
    me = visit(own_server.at("twice"))
    me.write(sets.RIGHT)
    x = me.panel("Test cases").get_by_label("x", exact=True)
    x.fill("[7]")
    me.button("Run").click()
    expect(me.verdict).to_have_text("Accepted")
    visualiser = me.tab("Visualiser")
    me.button("Step by step").click()
    me.button("Next step").click()
    expect(visualiser).to_contain_text("<b>Copy 2</b>")
    assert numbers(visualiser, "<b>so far</b>") == [[7, 7]]
    assert visualiser.locator("b").count() == 0
    me.tab("Test cases")
    x.fill("[7, 8]")
    me.button("Run").click()
    expect(visualiser).to_contain_text("picture.py: line 2: ValueError")


def test_a_picker_chooses_the_plane(server, visit, expect):
    examples = [case for case in stored_cases("conv2d") if case.get("example")]
    case = next(case for case in examples if len(case["expected"][0]) > 1)
    me = visit(server.at("conv2d"))
    visualiser = me.tab("Visualiser")
    visualiser.get_by_text(case["name"]).click()
    picker = visualiser.get_by_role("slider", name="C_out")
    expect(picker).to_have_attribute("aria-valuemax", "1")
    expect(picker).not_to_have_attribute("aria-disabled", "true")
    # Whether the slider or its track takes the focus depends on NiceGUI's version.
    picker.locator("xpath=descendant-or-self::*[@tabindex='0']").first.press("ArrowRight")
    expect(visualiser).to_contain_text("output[0, 1, 0, 0]")
    assert numbers(visualiser, "Expected") == case["expected"][0][1]


def test_the_dense_layer_shows_its_products(server, visit, expect):
    case = stored_cases("fully_connected")[0]
    me = visit(server.at("fully_connected"))
    visualiser = me.tab("Visualiser")
    me.button("Step by step").click()
    for chapter, caption, part in (
        ("Forward", "output (1, 3)", "forward_output"),
        ("Gradient of X", "grad_X (1, 2)", "backward_output"),
        ("Forward again", "output (1, 3)", "forward_after_update"),
    ):
        visualiser.locator(".q-select").click()
        me.page.get_by_role("option", name=chapter, exact=True).click()
        expect(me.page.get_by_role("listbox")).to_be_hidden()
        np.testing.assert_allclose(numbers(visualiser, caption), case["expected"][part], rtol=1e-3)
