import pytest

from grader.practice.folder import Folder
from grader.problemset.catalogue import ProblemSet
from tests.conftest import solution


@pytest.fixture
def folder(tmp_path):
    """The test's own folder, made a practice folder with a right solution in it."""
    (tmp_path / "conv2d.py").write_text(solution("conv2d"))
    return Folder.create(tmp_path, ProblemSet())
