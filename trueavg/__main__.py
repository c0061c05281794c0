"""`python -m trueavg`."""

import sys

from trueavg.cli import main

if __name__ == "__main__":
    sys.exit(main())
