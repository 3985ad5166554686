"""Times `grader batch` and `grade_many` beside EvalPlus and a bare fork.

pip install --no-deps evalplus==0.3.1 psutil
python benchmarks/batch.py [--samples N] [--workers N] [--rounds N]

Every rival is a whole process that reads the same file of samples.
"""

import argparse
import collections
import itertools
import json
import os
import sys
import tempfile
from pathlib import Path

import material
from timing import GRADER, command, medians, table

_READ = """
import json, sys
samples = [json.loads(line) for line in open(sys.argv[1])]
problem, sources = samples[0]["task_id"], [sample["solution"] for sample in samples]
workers = int(sys.argv[2])
"""
_PEER = "import peers; peers.on_pool(peers.{}, problem, sources, workers)"
_GRADE_MANY = """
import grader
with grader.Judge(workers=workers) as judge:
    assert all(result.accepted for result in judge.grade_many((problem, s) for s in sources))
"""
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for the peers, as the grader does for itself


def batch(samples, workers, accepted):
    out = samples.with_suffix(".out.jsonl")
    run = command(GRADER, "batch", samples, "--workers", workers, "--out", out)

    def check():
        with out.open() as file:
            verdicts = collections.Counter(json.loads(line)["verdict"] for line in file)
        if verdicts["accepted"] != accepted:
            raise SystemExit(f"expected {accepted} accepted, but got {verdicts}")

    return run, check


def compare(title, problem, right, folder, given):
    count, workers = given.samples, given.workers
    wrong = itertools.cycle(material.wrong(problem))
    in_turn = itertools.chain.from_iterable(zip(wrong, itertools.cycle(right)))
    all_right, half_wrong = folder / "right.jsonl", folder / "half.jsonl"
    material.write_samples(all_right, problem, material.distinct(right, count))
    material.write_samples(half_wrong, problem, material.distinct(in_turn, count))

    def script(code):
        here = Path(__file__).parent
        return command(sys.executable, "-c", _READ + code, all_right, workers, cwd=here)

    run_right, check_right = batch(all_right, workers, count)
    run_half, check_half = batch(half_wrong, workers, count // 2)
    actions = {
        "EvalPlus": script(_PEER.format("evalplus")),
        "bare fork": script(_PEER.format("bare_fork")),
        "batch": run_right,
        "grade_many": script(_GRADE_MANY),
        "batch, half wrong": run_half,
    }
    times = medians(actions, given.rounds)
    check_right()
    check_half()
    table(f"{title}, each", {k: v / count for k, v in times.items()}, *list(actions)[:3])
    rate, peer = count / times["batch"], count / times["EvalPlus"]
    print(f"  {rate:.0f} a second, {rate / peer:.2f} times EvalPlus's {peer:.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--samples", type=int, default=2000)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for title, problem, right in [
            ("conv2d, vectorised", "conv2d", [material.reference("conv2d")]),
            ("conv2d, every right solution", "conv2d", material.right("conv2d")),
            ("fully_connected", "fully_connected", [material.reference("fully_connected")]),
        ]:
            compare(title, problem, right, Path(folder), given)


if __name__ == "__main__":
    main()
