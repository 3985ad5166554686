"""The practice site of `grader serve`. It needs the `web` extra."""
