import pytest

from grader.submissions.choice import choose
from grader.submissions.members import File

ENTRIES = {"softmax": "softmax", "attention": "attention", "conv2d": "conv2d"}
CONV = b"def conv2d(x, W, b):\n    return x\n"
STARTER = "def conv2d(x, W, b):\n    pass\n"
SOFTMAX = b"def softmax(x):\n    return x\n"
ATTENTION = b"def softmax(z):\n    return z\ndef attention(q):\n    return softmax(q)\n"


def chosen(files, wanted=("conv2d",)):
    found = choose([File(*file) for file in files.items()], ENTRIES, wanted, {"conv2d": STARTER})
    return [choice.name or choice.why for choice in found.values()]


@pytest.mark.parametrize(
    "files",
    [
        {"hw.py": CONV, "plots.py": b"import os", "report.pdf": None},
        {"hw.py": CONV, "copy.py": b"\xef\xbb\xbf" + CONV.replace(b"\n", b"\r\n") + b"\r\n"},
        {"conv2d.py": STARTER.encode(), "hw.py": CONV},
        {"hw.py": CONV.replace(b"conv2d", b"conv2D"), "plots.py": b"import os"},
        {"hw.py": b"this is not ( Python", "__init__.py": b""},
    ],
    ids=["strays", "identical copy", "untouched starter", "misspelt", "lone syntax error"],
)
def test_the_one_answer_is_found(files):
    assert chosen(files) == ["hw.py"]


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"conv2d.py": CONV, "old.py": CONV + b"#"}, "rival files for conv2d: conv2d.py, old.py"),
        ({}, "no file was handed in"),
        ({"report.pdf": None}, "only report.pdf"),
        ({"a.py": b"a = 1", "b.py": b"b = 1"}, "conv2d is not defined in a.py, b.py"),
        ({"softmax.py": SOFTMAX}, "conv2d is not defined in softmax.py"),
    ],
)
def test_nothing_is_guessed(files, why):
    assert why in chosen(files)[0]


def test_a_helper_counts_only_where_no_file_is_meant_for_it():
    wanted = "softmax", "attention"
    assert chosen({"a.py": ATTENTION, "s.py": SOFTMAX}, wanted) == ["s.py", "a.py"]
    assert chosen({"a.py": ATTENTION}, wanted) == ["a.py", "a.py"]


def test_a_broken_file_is_named_before_a_stray_one_is_judged():
    files = [File("hw.ipynb", fault="hw.ipynb: is cut short"), File("setup.py", b"import os")]
    assert "hw.ipynb: is cut short" in choose(files, ENTRIES, ["conv2d"])["conv2d"].why
