"""The messages from a worker, which the submission may have written."""

import contextlib
import json

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from grader.reports import as_json
from grader.sandbox import decode
from grader.sandbox.inside import wire

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
plain = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**62), 2**62)
    | st.floats()
    | st.text(max_size=10)
    | arrays.arrays(
        arrays.floating_dtypes(sizes=(16, 32, 64)) | arrays.integer_dtypes(),
        arrays.array_shapes(min_dims=0, min_side=0, max_side=3),
    ),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.tuples(inner, inner)
        | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)
words = st.sampled_from(["value", "error", "time", "array", "tuple", "dict", "other", "d", "O"])
trees = st.recursive(
    words | st.none() | st.integers() | st.floats() | st.booleans(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(words, inner, max_size=2),
    max_leaves=10,
)


def survive(data):
    """Decoding gives data that a report can hold, or Garbled. It raises nothing else."""
    with contextlib.suppress(decode.Garbled):
        for frame in decode.frames(data):
            assert 0 < frame.end <= len(data)
            assert frame.failure is None or frame.failure.kind != "time"
            json.loads(as_json.dumps(as_json.plain(frame.value)))


@seeded
@given(plain)
def test_plain_data_comes_through_whole(value):
    (frame,) = decode.frames(wire.frame("value", value, 3, 0.5))
    np.testing.assert_equal(frame.value, value)
    assert (frame.printed, frame.seconds) == (3, 0.5)


@seeded
@given(st.binary(max_size=200))
def test_arbitrary_bytes(data):
    survive(data)
    survive(wire.FRAME.pack(len(data), 0, 0, 0.0) + data)


@seeded
@given(words, trees, st.binary(max_size=16))
def test_arbitrary_headers(kind, tree, data):
    header = json.dumps([kind, tree]).encode()
    survive(wire.FRAME.pack(len(header), len(data), 0, 0.0) + header + data)


@seeded
@given(plain, st.integers(0), st.integers(0, 255))
def test_one_byte_changed_or_the_end_cut_off(value, place, byte):
    data = bytearray(wire.frame("value", value, 0, 0.0))
    assert not list(decode.frames(bytes(data[: place % len(data)])))
    data[place % len(data)] = byte
    survive(bytes(data))
