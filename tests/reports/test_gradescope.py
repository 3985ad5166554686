import json

import pytest

import grader
from grader.judge.results import unjudged
from grader.reports import gradescope
from tests import sets
from tests.conftest import solution

SECRET = [7171.0, 1.0]


def test_each_problem_is_a_test_and_the_scores_add_up(judge):
    right = judge.grade("conv2d", solution("conv2d"), "a.py")
    wrong = judge.grade("fully_connected", "FullyConnectedLayer = None", "b\x1b.py")
    found = gradescope.document([right, wrong])
    assert (found["score"], found["output"]) == (20, "1 of 2 problems accepted.")
    assert found["stdout_visibility"] == "hidden"
    assert [(test["name"], test["score"], test["status"]) for test in found["tests"]] == [
        ("conv2d (a.py)", 20, "passed"),
        ("fully_connected (b\\x1b.py)", 0, "failed"),
    ]
    # Gradescope would otherwise be free to read a submission's prints as HTML.
    assert {test[f"{key}_format"] for test in found["tests"] for key in ("name", "output")} == {
        "text"
    }


def test_a_judge_error_gives_no_score_and_no_detail(judge):
    right = judge.grade("conv2d", solution("conv2d"))
    found = gradescope.document([right, unjudged("twice", "a.py", "case 'secret' is broken", 10)])
    assert not {"score", "tests"} & set(found)
    assert "no mark" in found["output"] and "secret" not in found["output"]


@pytest.mark.parametrize("reveal", [False, True])
@pytest.mark.parametrize("limit, score", [(1000, 8), (1.7, 2)])
def test_hidden_cases_are_only_counted(tmp_path, reveal, limit, score):
    source = sets.in_case(f"print(x)\nassert x.max() < {limit}, x")
    with grader.Judge(sets.twice(tmp_path, hidden=[SECRET])) as judge:
        found = gradescope.document([judge.grade("twice", source, reveal=reveal)])
    assert found["score"] == score and "hidden" in found["tests"][0]["output"]
    assert not any(word in json.dumps(found) for word in ("7171", "7.171", "14342", "case 5"))
