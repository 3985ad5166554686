"""pytest, EvalPlus and a bare fork, each set to run the same solutions on the same cases."""

import multiprocessing
import os
import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import material
import numpy as np

_PYTEST_FILE = """
import pickle

import numpy as np
import pytest
from solution import parts

with open("cases.pickle", "rb") as file:
    CASES = pickle.load(file)


@pytest.mark.parametrize("arguments, expected", CASES)
def test_case(arguments, expected):
    for actual, wanted in zip(parts(*arguments), expected, strict=True):
        np.testing.assert_allclose(actual, wanted, rtol=1e-4, atol=1e-4)
"""
# EvalPlus refuses arrays, and parts of different shapes.
_AS_LIST = """
def as_list(*arguments):
    return [value for part in parts(*arguments) for value in numpy.ravel(part).tolist()]
"""


def write_pytest_folder(folder, problem, source):
    before, after = material.harness(problem)
    folder.mkdir()
    (folder / "solution.py").write_text(before + source + after, encoding="utf-8")
    (folder / "cases.pickle").write_bytes(pickle.dumps(material.calls(problem)))
    (folder / "test_cases.py").write_text(_PYTEST_FILE)


@cache
def _prepared(problem):
    inputs, expected = zip(*material.calls(problem))
    flat = [[value for part in parts for value in part.ravel().tolist()] for parts in expected]
    before, after = material.harness(problem)
    return before, after, compile(after, "harness", "exec"), inputs, flat


def bare_fork(problem, source):
    """The floor: a new process runs the solution. Nothing is confined, sent back or compared."""
    before, _, after, inputs, _ = _prepared(problem)
    pid = os.fork()
    if not pid:
        status = 1
        try:
            names = {"__name__": "solution"}
            exec(before + source, names)
            exec(after, names)
            for arguments in inputs:
                names["parts"](*arguments)
            status = 0
        finally:
            os._exit(status)
    return os.waitpid(pid, 0)[1] == 0


def evalplus(problem, source):
    from evalplus.eval import PASS, untrusted_check

    before, after, _, inputs, expected = _prepared(problem)
    code = before + source + after + _AS_LIST
    times = [0.01] * len(inputs)
    # Its absolute tolerance is one for all cases; this one lets the float32 solutions through.
    return untrusted_check("humaneval", code, inputs, "as_list", expected, 1e3, times)[0] == PASS


def pool(workers):
    np.random.seed(42)  # loads numpy.random before the forks
    multiprocessing.set_start_method("fork", force=True)
    return ProcessPoolExecutor(workers)


def on_pool(peer, problem, sources, workers):
    """Runs every source, all of them right, with `bare_fork` or `evalplus`."""
    with pool(workers) as processes:
        if not all(processes.map(partial(peer, problem), sources, chunksize=10)):
            raise SystemExit(f"{peer.__name__} did not pass a right solution of {problem}")
