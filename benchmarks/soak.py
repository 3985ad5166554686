"""Checks that verdicts hold on a busy machine, and that a long run leaks nothing.

python benchmarks/soak.py
"""

import collections
import os
import random
import subprocess
import sys

import material
import psutil

import grader

RIGHT = material.reference("conv2d")
ALLOWED_GROWTH_MB = 20


def misbehaving(statement):
    return f"import os, sys\ndef conv2d(x, W, b):\n    {statement}\n"


# A source, its verdict, and its share of the gradings.
MIX = [
    (RIGHT, "accepted", 500),
    (RIGHT.replace("+ b[:, None, None]", ""), "wrong_answer", 300),
    (misbehaving("raise ValueError(x)"), "runtime_error", 100),
    ("def conv2d(:", "invalid_submission", 50),
    (misbehaving("os._exit(0)"), "runtime_error", 10),
    (misbehaving("os.abort()"), "runtime_error", 10),
    (misbehaving("os.fork()"), "runtime_error", 20),
    (misbehaving("return bytearray(1 << 40)"), "memory_limit", 10),
    (misbehaving("while True: print('x' * 100_000)"), "output_limit", 2),
    (misbehaving("while True: pass"), "time_limit", 1),
]


def under_load(judge, count):
    spin = [sys.executable, "-c", f"import os\nwhile os.getppid() == {os.getpid()}: pass"]
    spinners = [subprocess.Popen(spin) for _ in range(2 * judge.workers)]
    try:
        pairs = (("conv2d", s) for s in material.distinct(material.right("conv2d"), count))
        verdicts = collections.Counter(str(result.verdict) for result in judge.grade_many(pairs))
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()
    print(f"{count:,} right solutions, with two busy loops for each core: {dict(verdicts)}")
    return verdicts["accepted"] == count


def held():
    """Processes, descriptors and megabytes. Workers come and go, so they are only counted."""
    lasting = [psutil.Process(), *psutil.Process().children()]
    servers_hold = sum(process.num_fds() for process in lasting[1:])
    return (
        1 + len(lasting[0].children(recursive=True)),
        lasting[0].num_fds() + servers_hold,
        round(sum(process.memory_info().rss for process in lasting) / 1e6),
    )


def mixed(judge, count):
    rng = random.Random(1)

    def mistakes(count):
        chosen = MIX + rng.choices(MIX, [share for *_, share in MIX], k=count - len(MIX))
        results = judge.grade_many(("conv2d", source) for source, *_ in chosen)
        wrong = sum(result.verdict != verdict for result, (_, verdict, _) in zip(results, chosen))
        psutil.wait_procs(psutil.Process().children(), timeout=0.2)  # the next workers are forked
        return wrong

    wrong, before = mistakes(2000), held()  # caches and the allocator's pools are full by now
    wrong, after = wrong + mistakes(count), held()
    print(f"{count:,} mixed gradings: {wrong} wrong verdicts")
    print(f"  processes, descriptors, MB: {before} before, {after} after")
    return not wrong and before[:2] == after[:2] and after[2] - before[2] <= ALLOWED_GROWTH_MB


if __name__ == "__main__":
    with grader.Judge() as shared:
        sys.exit(not all([under_load(shared, 1000), mixed(shared, 10_000)]))
