import csv
import io
import json
import zipfile

import pytest

from tests import sets

RIGHT = sets.RIGHT
WRONG = "def twice(x):\n    return 3 * x\n"
HALF = "def twice(x):\n    return 2 * x * (len(x) % 2)\n"  # two of the four stored cases


@pytest.fixture
def batch(cli, tmp_path):
    """Runs `grader batch` on a set whose one problem, `twice`, is worth 10."""
    sets.twice(tmp_path / "set")
    return lambda *arguments, **more: cli("batch", *arguments, "--problems", "set", **more)


def rows_of(text):
    def refuse(constant):
        raise AssertionError(f"{constant} is not strict JSON")

    return [json.loads(line, parse_constant=refuse) for line in text.splitlines()]


def sheet_of(path):
    data = path.read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data[3:].decode(), newline="")))


def write_samples(path, sources, **other):
    lines = [{"task_id": "twice", "solution": s, "n": n, **other} for n, s in enumerate(sources)]
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def timeless(row):
    return {**row, "cases": [{**case, "seconds": 0} for case in row["cases"]]}
