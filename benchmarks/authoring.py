"""Times `grader verify`, whole process, beside `import numpy`.

python benchmarks/authoring.py
"""

import sys

from timing import GRADER, command, medians, table

if __name__ == "__main__":
    actions = {
        "import numpy": command(sys.executable, "-c", "import numpy"),
        "verify": command(GRADER, "verify"),
        "verify --mutate conv2d fully_connected": command(
            GRADER, "verify", "--mutate", "conv2d", "fully_connected"
        ),
        "verify --mutate": command(GRADER, "verify", "--mutate"),
    }
    table("The bundled set", medians(actions, 1), "import numpy")
