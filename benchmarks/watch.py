"""Times `grader watch`, from a save to its verdict, with history on.

python benchmarks/watch.py [--saves N] [--problem ID]
"""

import argparse
import json
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GRADER = str(Path(sys.executable).with_name("grader"))
SOLUTIONS = Path(__file__).parent.parent / "solutions"
PAUSE_SECONDS = 0.3  # between saves, as nobody types faster


def time_saves(problem, saves):
    """Milliseconds for each save. They take turns: a wrong solution, then the reference."""
    wrong = sorted((SOLUTIONS / problem / "wrong").glob("*.py"))
    times = {"accepted": [], "not accepted": []}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([GRADER, "start", problem], cwd=folder, check=True, capture_output=True)
        file = Path(folder, f"{problem}.py")
        command = [GRADER, "watch", file, "--format", "json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as watch:
            try:
                watch.stdout.readline()  # the starter's verdict
                for number in range(saves):
                    right = number % 2 == 1
                    source = SOLUTIONS / problem / "reference.py"
                    code = (source if right else wrong[number // 2 % len(wrong)]).read_bytes()
                    time.sleep(PAUSE_SECONDS + number % 10 / 1000)  # out of step with the polling
                    began = time.perf_counter()
                    file.write_bytes(code)
                    verdict = json.loads(watch.stdout.readline())["verdict"]
                    milliseconds = (time.perf_counter() - began) * 1000
                    if (verdict == "accepted") != right or verdict == "judge_error":
                        raise SystemExit(f"save {number + 1} got the wrong verdict: {verdict}")
                    times["accepted" if right else "not accepted"].append(milliseconds)
            finally:
                watch.send_signal(signal.SIGINT)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--saves", type=int, default=40)
    parser.add_argument("--problem", default="conv2d")
    given = parser.parse_args()
    times = time_saves(given.problem, given.saves)
    times["all"] = [one for kind in times.values() for one in kind]
    print(f"Save to verdict under `grader watch`, {given.problem}, {given.saves} saves")
    for kind, found in times.items():
        if found:
            median, worst = statistics.median(found), max(found)
            print(f"  {kind:12}  median {median:4.0f} ms  worst {worst:4.0f} ms")


if __name__ == "__main__":
    main()
