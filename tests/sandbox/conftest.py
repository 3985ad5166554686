import pytest

from tests import sets


@pytest.fixture
def submit(cli, tmp_path):
    """Submits a source for `twice` through the real command, and gives the JSON result."""
    sets.twice(tmp_path / "set")

    def run(source, *more, name="answer.py", **options):
        (tmp_path / name).write_bytes(source if isinstance(source, bytes) else source.encode())
        ran = cli("submit", name, "--problems", "set", "--format", "json", *more, **options)
        assert ran.returncode == {"accepted": 0, "judge_error": 2}.get(ran.json["verdict"], 1)
        return ran.json

    return run
