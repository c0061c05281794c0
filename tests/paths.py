from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BOT = str(ROOT / "bot.py")
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(not SHARED.exists(), reason="../shared is not here")
