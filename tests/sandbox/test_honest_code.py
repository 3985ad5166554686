"""Right code passes however it is written or saved."""

import pytest

import grader
from tests import sets
from tests.sets import RIGHT, at_import, in_case

HABITS = {
    "lazy numpy": in_case("np.fft.fft(x); np.linalg.svd(np.eye(30)); np.polynomial; np.ma"),
    "numpy.testing": in_case("import numpy.testing as t; t.assert_allclose(x, x)"),
    "big product": in_case("np.ones((200, 200)) @ np.ones((200, 200))"),
    "standard library": at_import(
        "import decimal, fractions, statistics, hashlib, json, zlib, typing, unittest, doctest\n"
        "import argparse, pathlib, tempfile, datetime, uuid, platform, pickle, timeit, inspect\n"
        "import multiprocessing, concurrent.futures, numpy.typing\n"
        "decimal.Decimal(2).sqrt(); datetime.datetime.now(); os.cpu_count(); uuid.uuid4()"
    ),
    "logging": in_case("import logging; logging.basicConfig(); logging.warning('hm')"),
    "dataclass": "from __future__ import annotations\nfrom dataclasses import dataclass\n"
    "@dataclass\nclass Gain:\n    k: int = 2\ndef twice(x):\n    return Gain().k * x\n",
    "warnings": in_case("import warnings; warnings.warn('hm'); np.log(-abs(x))"),
    "megabytes of prints": in_case("for _ in range(3000): print('x' * 1000)"),
    "more prints than one worker holds": in_case("print('x' * 6_000_000)"),
    "odd prints": in_case(
        "print('\\udc80 é \\0', file=sys.stderr); sys.stdout.buffer.write(b'\\xff')"
    ),
    "silenced prints": at_import("sys.stdout = open(os.devnull, 'w'); print('hush')"),
    "closed stdout": at_import("sys.stdout.close()"),
    "demo": RIGHT + "import numpy as np\nnp.random.seed(0)\nprint(twice(np.ones(2)))\n",
    "main block": RIGHT + "if __name__ == '__main__':\n    input()\n",
    "changes its argument": "def twice(x):\n    x *= 2\n    return x\n",
    "reuses its output": "import numpy as np\nout = np.zeros(4)\n"
    "def twice(x):\n    return np.multiply(x, 2, out=out[: len(x)])\n",
    "unused plotting": "import matplotlib.pyplot as plt\nimport seaborn, math\n"
    + RIGHT
    + "plt.plot([math.pi])\nplt.show()\n",
    "plotting in a demo": RIGHT + "def demo():\n    import matplotlib\ndemo()\n",
    "plotting behind a flag": "if True:\n    import matplotlib.pyplot as plt\n" + RIGHT,
    "asks for a version": at_import("import importlib.metadata as m\nprint(m.version('numpy'))"),
    "help": RIGHT + "help(twice)\n",
    "rewrapped stdout": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\n"
    + in_case("print('hm'); print('hm', file=sys.stderr)"),
    "optional torch": "try:\n    import torch\n    k = 0\nexcept ImportError:\n    k = 2\n"
    "def twice(x):\n    return k * x\n",
    "strided": in_case("return np.repeat(2 * x, 3)[::-1][::3][::-1]"),
    "big-endian": in_case("return (2 * x).astype('>f8')"),
    "float32": in_case("return (2 * x).astype('f4')"),
    "long double": in_case("return (2 * x).astype(np.longdouble)"),
    "subclass": in_case("return np.ma.array(2 * x)"),
    "lambda": "twice = lambda x: x + x",
    "decorated": "import functools\n@functools.singledispatch\n" + RIGHT,
    "strict floats": at_import("np.seterr(all='raise'); np.set_printoptions(precision=1)"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_habit(submit, tmp_path, habit):
    (tmp_path / "set/problems/twice/problem.yaml").write_text(sets.SPEC.replace("0.25", "2"))
    result = submit(HABITS[habit])
    assert result["verdict"] == "accepted", result


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + RIGHT.encode(),
        RIGHT.replace("\n", "\r\n").encode(),
        RIGHT.replace("\n", "\r").encode(),
        RIGHT.replace("    ", "\t").encode(),
        f"# coding: latin-1\nname = 'Zoë'\n{RIGHT}".encode("latin-1"),
        RIGHT.strip().encode(),
    ],
    ids=["BOM", "CRLF", "CR", "tabs", "coding line", "no last newline"],
)
def test_ways_to_save(submit, data):
    assert submit(data)["verdict"] == "accepted"


@pytest.mark.parametrize(
    "name", ["numpy.py", "json.py", "Homework 1 (final).PY", "solution.py.txt", "答案.py"]
)
def test_names(submit, name):
    result = submit(in_case("import json"), name=name)
    assert (result["verdict"], result["submission"]) == ("accepted", name)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_what_python_cannot_decode_is_told_to_be_saved_as_utf8(submit, encoding):
    result = submit(f"name = 'Zoë'\n{RIGHT}".encode(encoding), "--problem", "twice")
    assert result["verdict"] == "invalid_submission"
    assert "save it as UTF-8" in result["message"]


def test_text_with_a_bom_or_a_coding_line_is_accepted_from_python(tmp_path):
    with grader.Judge(sets.twice(tmp_path)) as judge:
        assert judge.grade("twice", "\ufeff" + RIGHT).accepted
        assert judge.grade("twice", "# coding: latin-1\nname = 'Zoë'\n" + RIGHT).accepted


def test_a_skipped_import_is_noted(submit):
    (note,) = submit("\nimport matplotlib.pyplot as plt\n" + RIGHT)["notes"]
    assert "line 2" in note and "matplotlib" in note


@pytest.mark.parametrize(
    "source",
    [
        "\nfrom scipy import special\ndef twice(x):\n    return special.expit(x)\n",
        "def twice(x):\n    import scipy\n",
        "\nimport scipy\n@scipy.vectorize\n" + RIGHT,
        "\nfrom scipy import *\ndef twice(x):\n    return expit(x)\n",
    ],
)
def test_a_library_that_is_needed_is_named_with_its_line(submit, source):
    result = submit(source)
    assert result["verdict"] == "invalid_submission"
    assert "scipy (imported on line 2)" in result["message"]


def test_an_unknown_name_after_a_skipped_star_import_is_named(submit):
    assert "`y` is misspelt, or" in submit("from pylab import *\ndef twice(x): y")["message"]


def test_an_error_is_never_blamed_on_a_comment_in_latin_1(submit):
    message = submit("# café\ndef twice(x): y".encode("latin-1"))["message"]
    assert "NameError" in message or "save it as UTF-8" in message  # as this Python decides


def test_the_seed_is_42_at_import_and_before_each_case(submit):
    # The first draws of the Mersenne Twister seeded with 42, in NumPy and in Python.
    check = "import random; assert (np.random.rand(), random.random()) == (0.3745401188473625, 0.6394267984578837)"  # noqa: E501
    assert submit(f"import numpy as np\n{check}\n{in_case(check)}")["verdict"] == "accepted"
