"""The real process against a loopback Discord."""

import asyncio
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.fakes.discord import GUILD, TOKEN, FakeDiscord
from tests.paths import BOT

pytestmark = pytest.mark.slow


async def test_works_in_servers_dms_and_user_installs():
    async with FakeDiscord(BOT, env={"DISCORD_GUILD_ID": GUILD}) as discord:
        await discord.until(lambda: discord.syncs == 2, "sync twice")
        for discord.place in ("guild", "dm", "user_install", "group_dm"):
            reply = await discord.slash("trueavg", hits=10, at_bats=20)
            assert ".273 hitter" in reply.text and reply.files["trueavg.png"].startswith(b"\x89PNG")
            assert reply.events[0][2]["data"]["allowed_mentions"]["parse"] == []
            message = reply.messages[0]
            assert ".273" in message["embeds"][0]["image"]["description"] == message["attachments"][0]["description"]
        assert discord.commands.keys() == {"global", GUILD} and not discord.errors
        assert "Invite link: https://discord.com/oauth2/authorize" in discord.log
        assert "scope=applications.commands&integration_type=1" in discord.log
        assert TOKEN not in discord.log and "WARNING" not in discord.log


async def test_sigterm_finishes_a_burst():
    async with FakeDiscord(BOT, spec=None) as discord:
        burst = [asyncio.create_task(discord.slash("trueavg", hits=n, at_bats=200)) for n in range(100)]
        await asyncio.wait(burst, return_when=asyncio.FIRST_COMPLETED)
        assert await discord.stop() == 0
        assert all("points to" in reply.text for reply in await asyncio.gather(*burst))
        assert "Traceback" not in discord.log


async def test_buttons_outlive_kill_9():
    async with FakeDiscord(BOT) as discord:
        reply = await discord.slash("trueavg", hits=10, at_bats=20)
        assert await discord.stop(signal.SIGKILL) == -9
        await discord.start()
        assert "Beta(60, 160)" in (await discord.click(reply, reply.button("Show the math"))).text


async def test_a_rejected_token_is_one_line():
    async with FakeDiscord() as discord:
        process = await discord.launch(BOT, DISCORD_TOKEN="wrong.secret.token")
        assert await process.wait() == 1
        assert discord.log.count("\n") == 1 and "rejected" in discord.log and "secret" not in discord.log


def test_a_missing_token_is_one_line():
    result = subprocess.run([sys.executable, BOT], capture_output=True, text=True)
    assert result.returncode == 1 and result.stderr.count("\n") == 1 and "DISCORD_TOKEN is not set" in result.stderr


@pytest.mark.parametrize("flags", [[], ["--check"]])
@pytest.mark.parametrize(
    ("saved", "said"),
    [("set DISCORD_GUILD_ID=secret", ".env line 2:"), (r'TRUEAVG_CACHE_DIR="C:\temp\new"', "TRUEAVG_CACHE_DIR")],
)
async def test_a_mistake_in_env_is_one_line(monkeypatch, flags, saved, said):
    monkeypatch.delenv("TRUEAVG_CACHE_DIR")
    Path(".env").write_text(f"\n{saved}\n")
    async with FakeDiscord() as discord:
        assert await (await discord.launch(BOT, *flags)).wait() == 1
        first, *others = discord.log.splitlines()
        assert said in first and discord.log.count(said) == 1 and (flags or not others)
        assert "secret" not in discord.log and "Traceback" not in discord.log


def test_first_run_without_a_token_shows_the_answer():
    output = subprocess.check_output([sys.executable, BOT, "--or-demo"], text=True)
    assert ".273 hitter" in output and "discord.com/developers" in output and Path("trueavg.png").exists()


async def test_a_crash_loop_cannot_spend_the_last_session_starts():
    async with FakeDiscord() as discord:
        discord.starts_left = 99
        await discord.launch(BOT)
        await discord.until(lambda: "Waiting 3600 seconds" in discord.log, "wait")
        assert await discord.stop() == 0 and not discord.identifies
