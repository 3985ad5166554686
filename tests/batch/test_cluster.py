import os
import signal
import socket
import subprocess
import sys
import time

import pytest

from tests import sets
from tests.batch.conftest import HALF, RIGHT, WRONG, rows_of, timeless, write_samples
from tests.conftest import GRADER

NEEDS_DASK = "the `cluster` extra is not installed"
CLUSTER = """
import distributed, time
cluster = distributed.LocalCluster(
    n_workers=1, threads_per_worker=1, processes=False, protocol="tcp://", host="127.0.0.1",
    dashboard_address=None, local_directory="dask",
    scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
)
print(cluster.scheduler_address, flush=True)
time.sleep(120)
"""


def test_without_dask_the_extra_is_named(batch, tmp_path):
    absent = "raise ModuleNotFoundError(\"No module named 'distributed'\", name='distributed')"
    sets.write(tmp_path, {"shadow/distributed.py": absent, "ada.py": RIGHT})
    done = batch("ada.py", "--scheduler", "nowhere", env={"PYTHONPATH": str(tmp_path / "shadow")})
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "[cluster]" in done.stderr


def test_an_unreachable_scheduler_is_one_line(batch, tmp_path):
    pytest.importorskip("distributed", reason=NEEDS_DASK)
    sets.write(tmp_path, {"ada.py": RIGHT})
    with socket.socket() as held:  # bound and not listening, so nothing else can have the port
        held.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{held.getsockname()[1]}"
        env = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "0.5s"}
        done = batch("ada.py", "--scheduler", address, env=env)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"{address}: cannot reach" in done.stderr


def test_a_killed_worker_changes_no_result(batch, tmp_path):
    distributed = pytest.importorskip("distributed", reason=NEEDS_DASK)
    nap = sets.at_import("import time; time.sleep(0.03)")
    write_samples(tmp_path / "s.jsonl", [nap, WRONG, HALF, "def twice(", None] * 40)
    arguments = ["s.jsonl", "--format", "jsonl", "--seed", "3"]
    local = rows_of(batch(*arguments).stdout)
    with (
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            local_directory=str(tmp_path / "dask"),
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        pids = client.run(os.getpid)
        command = [GRADER, "batch", *arguments, "--problems", "set"]
        command += ["--scheduler", cluster.scheduler_address]
        with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as run:
            first = run.stdout.readline()
            while not (busy := [worker for worker, tasks in client.processing().items() if tasks]):
                assert run.poll() is None
                time.sleep(0.01)
            os.kill(pids[busy[0]], signal.SIGKILL)
            remote = rows_of(first + run.stdout.read())
        assert run.returncode == 0
        plugins = client.run(lambda dask_worker: " ".join(dask_worker.plugins))
    assert [row["n"] for row in remote] == list(range(200))
    assert list(map(timeless, remote)) == list(map(timeless, local))
    assert busy[0] not in plugins
    assert not any("ndjudge" in names for names in plugins.values())


def test_a_lost_scheduler_leaves_a_run_that_this_machine_can_finish(batch, tmp_path):
    pytest.importorskip("distributed", reason=NEEDS_DASK)
    write_samples(tmp_path / "s.jsonl", [sets.at_import("import time; time.sleep(0.02)")] * 96)
    arguments = ["s.jsonl", "--format", "jsonl", "--journal", "kept"]
    piped = {"cwd": tmp_path, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", CLUSTER], **piped) as cluster:
        try:
            address = cluster.stdout.readline().strip()
            command = [GRADER, "batch", *arguments, "--problems", "set", "--scheduler", address]
            run = subprocess.Popen(command, stderr=subprocess.PIPE, **piped)
            run.stdout.readline()
        finally:
            cluster.kill()
    said = run.communicate(timeout=60)[1]
    assert (run.returncode, said.count("\n")) == (2, 2) and "the cluster failed" in said
    done = batch(*arguments, "--resume")
    assert "resumed: 0 " not in done.stderr
    assert [(row["n"], row["score"]) for row in rows_of(done.stdout)] == [
        (n, 10) for n in range(96)
    ]
