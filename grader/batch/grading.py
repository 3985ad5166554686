"""From submissions to rows: the same on this machine as on a cluster's worker."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from grader.errors import ProblemError
from grader.judge.judge import Judge
from grader.judge.results import Result, Verdict, unjudged
from grader.reports import rows, text
from grader.reports.rows import Row
from grader.submissions.submission import Submission


class Settings(NamedTuple):
    """All that a row depends on, besides its submission and its problem."""

    seed: int
    sandbox: bool
    reveal: bool
    format: str
    feedback: bool


def grade(judge: Judge, settings: Settings, submissions: Sequence[Submission]) -> list[Row]:
    return [_row(judge, settings, submission) for submission in submissions]


def _row(judge: Judge, settings: Settings, submission: Submission) -> Row:
    found, feedback = _result(judge, submission, settings.reveal), ""
    if settings.feedback:
        # A revealed result may quote a hidden case anywhere, so none of it reaches a student.
        secret = settings.reveal and any(case.hidden and case.failed for case in found.cases)
        shown = _result(judge, submission, reveal=False) if secret else found
        feedback = text.result(shown)
        if shown.score is None:  # its message is for the operator
            feedback = f"{text.headline(shown)}\n\nThe grader could not judge this. It has no mark."
    return rows.row(found, submission, settings.format, feedback)


def _result(judge: Judge, submission: Submission, reveal: bool) -> Result:
    name, problem, source, why, lost, *_ = submission
    if source is not None:
        return judge.grade(problem, source, name, fresh=True, reveal=reveal)
    try:
        points = judge.problems[problem].points if problem else 0
    except ProblemError as error:
        return unjudged(problem, name, str(error))
    if lost:
        return unjudged(problem, name, why, points)
    return Result(problem, name, Verdict.INVALID_SUBMISSION, why, max_score=points)
