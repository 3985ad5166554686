"""Checks a problem's stored outputs against a library that shares no code with the reference."""

import numpy as np
import pytest

from tests.conftest import stored_cases


def need(library):
    return pytest.importorskip(
        library, reason=f"{library} is not installed: `pip install '.[oracles]'` adds it"
    )


def agrees(problem, oracle, rtol=1e-7, atol=1e-8):
    """`oracle` takes a case's inputs by name, lists as arrays. Several outputs are a dict."""
    for case in stored_cases(problem):
        inputs = {k: np.array(v) if isinstance(v, list) else v for k, v in case["input"].items()}
        found, stored = oracle(**inputs), case["expected"]
        if not isinstance(stored, dict):
            found, stored = {"output": found}, {"output": stored}
        assert found.keys() == stored.keys(), case["name"]
        for part, value in stored.items():
            where = f"{case['name']}: {part}"
            assert np.shape(found[part]) == np.shape(value), where
            np.testing.assert_allclose(value, found[part], rtol=rtol, atol=atol, err_msg=where)
