"""The errors that a user can mend."""


class GraderError(Exception):
    """A mistake in usage or input: one line that names the file, the cause and the fix."""


class ProblemError(GraderError):
    """A fault in a problem's own files. When judging, it becomes a `judge_error`."""
