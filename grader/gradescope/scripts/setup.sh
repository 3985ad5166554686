#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
home=${AUTOGRADER_DIR:-/autograder}
python=$home/runtime/bin/python
umask 022  # submissions run as another user, who must be able to read Python and NumPy

if ! python3 -c 'import ctypes, ensurepip; ctypes.CDLL("libseccomp.so.2")' 2>/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        python3-venv libseccomp2
fi

python3 -m venv --clear "$home/runtime"
"$python" -I -m pip install --quiet --no-cache-dir -r "$home/source/requirements.txt"

# The grader's code holds no answers. They stay in source/, which only root can enter.
packages=$("$python" -I -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
cp -R --no-preserve=mode "$home/source/grader" "$packages"
"$python" -I -m compileall -q "$packages/grader"

# A fault fails the build, where the teacher sees it before any student does.
"$python" -I -m grader.gradescope check "$home"
