"""The most memory that a whole process needs for one report on ten million rows, with its input.

`python -m benchmarks.helper_memory NAME` prints that in bytes. It imports none of the peers.
"""

import resource
import subprocess
import sys

import numpy as np

import scoreboards as sb

ROWS = 10**7
REPORTS = {
    "score_numbers": lambda amounts, p: sb.score_numbers(amounts, p),
    "score_chances": lambda amounts, p: sb.score_chances(amounts > 0.5, p),
    # Sorted rows are judged both ways, so this is about the most that any report holds.
    "score_chances, sorted": lambda amounts, p: sb.score_chances(amounts > 0.5, np.sort(p)),
}


def resident_bytes(name: str) -> int:
    return int(subprocess.check_output([sys.executable, "-m", __spec__.name, name]))


if __name__ == "__main__":
    random = np.random.default_rng(0)
    probabilities = random.random(ROWS)
    str(REPORTS[sys.argv[1]](probabilities + random.normal(size=ROWS), probabilities))
    unit = 1 if sys.platform == "darwin" else 1024
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit)
