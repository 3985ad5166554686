"""The editor and the learner's file."""

from tests.conftest import ROOT, solution


def test_a_change_made_elsewhere_is_loaded(server, visit, expect):
    file = server.folder / "sigmoid.py"
    me, other_tab = visit(server.at("sigmoid")), visit(server.at("sigmoid"))
    assert not file.exists()
    me.write("# typed")
    expect(other_tab.editor).to_have_text("# typed")
    assert file.read_text() == "# typed"
    file.write_text("# from another editor")
    for tab in (me, other_tab):
        expect(tab.editor).to_have_text("# from another editor")
        expect(tab.file_status).to_have_text("Loaded a change made elsewhere")


def test_two_changes_at_once_are_both_kept_until_one_is_chosen(server, visit, expect):
    file = server.folder / "softmax.py"
    file.write_text("# at first")
    me = visit(server.at("softmax"))

    def clash(mine, theirs):
        # While the file is read-only the page's edit stays unsaved, so there is no race to win.
        file.chmod(0o444)
        me.write(mine)
        expect(me.page.get_by_text("softmax.py is read-only")).to_be_visible()
        file.with_suffix(".new").write_text(theirs)
        file.with_suffix(".new").replace(file)
        me.button("Compare and choose").click()
        expect(me.page.get_by_role("dialog")).to_contain_text(f"-{theirs}\n+{mine}")
        assert file.read_text() == theirs

    clash("# mine", "# theirs")
    me.button("Keep this page's").click()
    expect(me.file_status).to_have_text("Saved")
    assert file.read_text() == "# mine"

    clash("# mine again", "# theirs again")
    me.button("Take the file's").click()
    expect(me.editor).to_have_text("# theirs again")
    assert file.read_text() == "# theirs again"


def test_two_tabs_keep_each_other_s_test_cases(server, visit, expect):
    tabs = visit(server.at("knn")), visit(server.at("knn"))
    for tab, k in zip(tabs, "12"):
        tab.page.get_by_label("k", exact=True).fill(k)
        expect(tab.tab("Editorial")).not_to_be_empty()  # answered after the case has been saved
    tabs[1].page.locator(".choice").last.click()
    expect(tabs[1].page.get_by_label("k", exact=True)).to_have_value("1")


def test_shortcuts_reset_timer_and_settings(server, visit, expect):
    me = visit(server.at("gelu"))
    keyword = me.editor.locator("span", has_text="import").first
    expect(keyword).to_be_visible()  # highlighting gives it an element of its own
    me.write(solution("gelu") + "# mine")
    expect(me.page.get_by_role("timer")).not_to_have_text("00:00")
    me.editor.press("Control+Enter")
    expect(me.results).to_contain_text("A run, which is not recorded")
    me.editor.press("Control+Shift+Enter")
    expect(me.results).to_contain_text("score 10 of 10")
    expect(me.button("Start the timer")).to_be_visible()
    taken = me.page.get_by_role("timer").inner_text()

    me.button("Reset to the starter").click()
    me.button("Replace my code").click()
    starter = (ROOT / "problems/gelu/starter.py").read_text()
    expect(me.editor.locator(".cm-line")).to_have_text(starter.split("\n"))
    me.editor.press("ControlOrMeta+z")
    expect(me.editor).to_contain_text("# mine")

    me.button("Larger font").click()
    me.button("Light or dark").click()
    expect(me.page.locator("body.body--dark")).to_be_visible()
    again = visit(server.at("gelu"))
    expect(again.page.locator("body.body--dark")).to_be_visible()
    expect(again.editor).to_have_css("font-size", "15px")
    expect(again.page.get_by_role("timer")).to_have_text(taken)
