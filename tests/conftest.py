import json
import os

import pytest
from hypothesis import HealthCheck, settings

from trueavg import cli

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's settings, .env or cache, or reaches MLB."""
    for name in list(os.environ):
        if name.startswith(("TRUEAVG_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TRUEAVG_MLB_URL", "off")
    monkeypatch.setenv("TRUEAVG_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def terminal(capsys):
    """Run `trueavg ...`. Gives stdout (parsed, with --json), or stderr when `fails`."""

    def run(*words, fails=False):
        try:
            status = cli.main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        assert bool(status) == fails, err
        if fails:
            assert not out
            return err
        return json.loads(out) if "--json" in words else out

    return run
