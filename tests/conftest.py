import json
import os
import time
from datetime import date

import pytest
from hypothesis import HealthCheck, settings

from tests.fakes.mlb import FakeMlb
from tests.fakes.small_league import invent
from trueavg import cli, registry
from trueavg.settings import Settings
from trueavg.sources.mlb import client

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-snapshots", action="store_true", help="rewrite tests/snapshots instead of checking it")


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's settings, .env or cache, or reaches MLB."""
    for name in list(os.environ):
        if name.startswith(("TRUEAVG_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TRUEAVG_MLB_URL", "off")
    monkeypatch.setenv("TRUEAVG_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(client, "EXTRA_PATIENCE", 3)  # So that a busy machine changes no reply.
    monkeypatch.setenv("TZ", "UTC")
    getattr(time, "tzset", dict)()  # Windows has none.


@pytest.fixture
def run_terminal(capsys):
    """Run `trueavg ...`. Gives the exit status, stdout and stderr."""

    def run(*words):
        try:
            status = cli.main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def terminal(run_terminal):
    """Run `trueavg ...`. Gives stdout (parsed, with --json), or stderr when `fails`."""

    def run(*words, fails=False):
        status, out, err = run_terminal(*words)
        assert bool(status) == fails, err
        if fails:
            assert not out
            return err
        return json.loads(out) if "--json" in words else out

    return run


@pytest.fixture
def mlb():
    """A loopback MLB on the evening of May 1, 2027."""
    with FakeMlb(date(2027, 5, 1)) as fake:
        invent(fake)
        yield fake


@pytest.fixture
async def open_store(mlb, tmp_path):
    """Each call is like a new process with the same cache folder."""
    settings = Settings({"TRUEAVG_MLB_URL": mlb.url, "TRUEAVG_CACHE_DIR": str(tmp_path / "cache")})
    opened = []
    yield lambda: opened.append(settings.open_store(mlb.clock, lasting=True)) or opened[-1]
    for store in opened:
        await store.aclose()


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def ask(store):
    return lambda question, store=store: registry.ask(question, store)
