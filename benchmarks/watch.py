"""Times `grader watch`, from a save to its verdict, with history on.

python benchmarks/watch.py [--tries N] [--problem ID]
"""

import json
import subprocess
import tempfile
import time
from pathlib import Path

from timing import GRADER, command
from tries import PAUSE_SECONDS, check, main


def time_saves(problem, files):
    """Milliseconds for each save."""
    with tempfile.TemporaryDirectory() as folder:
        command(GRADER, "start", problem, cwd=folder)()
        watched = Path(folder, f"{problem}.py")
        words = [GRADER, "watch", watched, "--format", "json"]
        with subprocess.Popen(words, stdout=subprocess.PIPE) as watch:
            try:
                watch.stdout.readline()  # the starter's verdict
                return [save(watch, watched, number, *one) for number, one in enumerate(files)]
            finally:
                watch.terminate()


def save(watch, watched, number, file, right):
    code = file.read_bytes()
    time.sleep(PAUSE_SECONDS + number % 10 / 1000)  # out of step with the polling
    began = time.perf_counter()
    watched.write_bytes(code)
    verdict = json.loads(watch.stdout.readline())["verdict"]
    milliseconds = (time.perf_counter() - began) * 1000
    check(file, right, verdict)
    return milliseconds


if __name__ == "__main__":
    main("Save to verdict under `grader watch`", time_saves)
