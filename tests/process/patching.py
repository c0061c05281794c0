from pathlib import Path

from tests.paths import ROOT


def patched(code):
    """A bot with `code` run first."""
    Path("patched.py").write_text(
        f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{code}\nimport bot; sys.exit(bot.main())"
    )
    return "patched.py"
