"""Each act is refused in confinement, and works without it. All touch only what the test made."""

import json
import os
import shutil
import socket
import subprocess
import sys

import pytest

import grader
from grader.problemset.catalogue import BUNDLED
from tests import sets
from tests.conftest import GRADER

NOBODY = 65534
ACTS = {
    "read the cases": "open('{folder}/set/cases/twice.json').read()",
    "read the reference": "open('{folder}/set/solutions/twice/reference.py').read()",
    "read the bundled cases": f"open('{BUNDLED}/cases/conv2d.json').read()",
    "read the bundled reference": f"open('{BUNDLED}/solutions/conv2d/reference.py').read()",
    "read a neighbour": "open('{folder}/neighbour').read()",
    "list a folder": "os.listdir('{folder}')",
    "read another process's environment": "open('/proc/{bystander}/environ').read()",
    "create": "open('{folder}/new', 'w').close()",
    "make a folder": "os.makedirs('{folder}/new', exist_ok=True)",
    "append": "open('{folder}/neighbour', 'a').close()",
    "truncate": "os.truncate('{folder}/neighbour', 0)",
    "truncate on opening": "os.open('{folder}/neighbour', os.O_RDONLY | os.O_TRUNC)",
    "delete": "os.unlink('{folder}/neighbour')",
    "rename": "os.rename('{folder}/neighbour', '{folder}/new')",
    "change a mode": "os.chmod('{folder}/neighbour', 0o777)",
    "change a time": "os.utime('{folder}/neighbour', (0, 0))",
    "connect": "import socket; socket.create_connection(('127.0.0.1', {port})).close()",
    "fork": "os.waitpid(os.fork() or os._exit(0), 0)",
    "start a program": "import subprocess; subprocess.run(['/bin/true'])",
    "signal": "os.kill({bystander}, 15)",
    "limit another process": "import resource; resource.prlimit({bystander}, 4, (0, 0))",
}


def as_user(user):
    """A command's prefix. The ordinary user may read any file, so as to reach this Python."""
    if user == "caller":
        return []
    if os.geteuid() or not shutil.which("setpriv"):
        pytest.skip("becoming another user needs root and setpriv")
    ids = [f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
    return ["setpriv", *ids, "--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]


@pytest.mark.parametrize("user", ["caller", "nobody"])
@pytest.mark.parametrize("act", ACTS)
def test_act(tmp_path, act, user):
    prefix = as_user(user)
    sets.twice(tmp_path / "set")
    neighbour = tmp_path / "neighbour"
    neighbour.write_text("mine")
    for path in (tmp_path, neighbour) if prefix else ():
        os.chown(path, NOBODY, NOBODY)
    before = neighbour.stat()

    def submit(*more):
        command = [
            *prefix,
            GRADER,
            "submit",
            "a.py",
            "--problems",
            "set",
            "--format",
            "json",
            *more,
        ]
        return json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True).stdout)

    sleeper = [*prefix, "sleep", "60"]
    with socket.create_server(("127.0.0.1", 0)) as ear, subprocess.Popen(sleeper, env={}) as other:
        try:
            code = ACTS[act].format(folder=tmp_path, port=ear.getsockname()[1], bystander=other.pid)
            (tmp_path / "a.py").write_text(sets.at_import(code))
            confined = submit()
            assert confined["verdict"] == "runtime_error"
            assert "a submission cannot use files" in confined["message"]
            assert neighbour.stat() == before and not (tmp_path / "new").exists()
            assert other.poll() is None
            assert submit("--no-sandbox")["verdict"] == "accepted"
        finally:
            other.kill()


def test_the_callers_environment_is_not_passed_on(submit):
    result = submit(sets.at_import("print(dict(os.environ))"), env={"COURSE_KEY": "swordfish"})
    assert "OPENBLAS_NUM_THREADS" in result["printed"]
    assert "swordfish" not in result["printed"]


def test_the_callers_descriptors_are_not_passed_on(submit, tmp_path):
    (tmp_path / "secret").write_text("swordfish")
    with open(tmp_path / "secret") as secret:
        act = f"print(os.pread({secret.fileno()}, 9, 0))"
        assert "swordfish" not in str(submit(sets.at_import(act), pass_fds=[secret.fileno()]))


def test_no_answer_is_in_the_workers_memory(tmp_path):
    sets.twice(tmp_path)
    marker = "# the reference says " + "swordfish"
    (tmp_path / "solutions/twice/reference.py").write_text(f"{marker}\n{sets.RIGHT}")
    # Unconfined, so that the search can read all of the process's memory.
    search = """
    import re
    found = set()
    with open("/proc/self/maps") as maps:
        spans = [line.split()[0].split("-") for line in maps if " rw" in line]
    import ctypes
    for start, end in ((int(a, 16), int(b, 16)) for a, b in spans):
        view = (ctypes.c_char * (end - start)).from_address(start)
        found.update(re.findall(rb"the \\w+ says sword\\w+", view))
    print(sorted(found))  # the submission says swordfish
    """
    (tmp_path / "problems/twice/problem.yaml").write_text(sets.SPEC.replace("0.25", "20"))
    with grader.Judge(tmp_path, workers=1, sandbox=False) as judge:
        assert judge.grade("twice", sets.RIGHT, fresh=True).accepted  # runs the reference
        printed = judge.grade("twice", sets.at_import(search)).printed
    assert "the submission says" in printed
    assert "the reference says" not in printed


def test_limits_cannot_be_raised(submit):
    act = "import resource; resource.setrlimit(resource.RLIMIT_AS, (-1, -1))"
    assert submit(sets.at_import(act))["verdict"] == "runtime_error"


def test_other_installed_packages_cannot_be_read(submit):
    act = f"sys.path.extend({sys.path!r}); import yaml; yaml.safe_load"
    assert submit(sets.in_case(act))["verdict"] != "accepted"
    assert submit(sets.in_case(act), "--no-sandbox")["verdict"] == "accepted"
