"""Run a script as if it were another day: `python benchmarks/on_day.py TIMESTAMP bot.py ...`."""

import runpy
import sys
import time
from pathlib import Path

if __name__ == "__main__":
    real, shift = time.time, float(sys.argv[1]) - time.time()
    time.time = lambda: real() + shift
    del sys.argv[:2]
    sys.path[0] = str(Path(__file__).parents[1])
    runpy.run_path(sys.argv[0], run_name="__main__")
