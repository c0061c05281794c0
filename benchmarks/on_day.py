"""Run a script from another moment, with a clock that may run fast: `on_day.py TIMESTAMP SPEED bot.py ...`."""

import runpy
import sys
import time
from pathlib import Path

if __name__ == "__main__":
    moment, speed, began = float(sys.argv[1]), float(sys.argv[2]), time.monotonic()
    time.time = lambda: moment + speed * (time.monotonic() - began)
    del sys.argv[:3]
    sys.path[0] = str(Path(__file__).parents[1])
    runpy.run_path(sys.argv[0], run_name="__main__")
