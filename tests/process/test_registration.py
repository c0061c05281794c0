"""Syncing the commands, and `--check`, against the real process."""

import pytest

from tests.fakes.discord import GUILD, TOKEN, Ban, Disconnect, FakeDiscord, Hang, Refusal
from tests.paths import BOT
from tests.process.patching import patched

pytestmark = pytest.mark.slow


async def check(discord, **env):
    """The exit status, and each check's text by its name."""
    before = len(discord.log)
    status = await (await discord.launch(BOT, "--check", **env)).wait()
    lines = discord.log[before:].replace("\n  ", " ").splitlines()
    assert TOKEN not in discord.log
    return status, dict(line.split(": ", 1) for line in lines)


async def test_a_failed_sync_stops_nothing():
    async with FakeDiscord(BOT, env={"DISCORD_GUILD_ID": GUILD}) as discord:
        for everywhere, in_server, warnings in [
            (Refusal(400, 50035, "Invalid Form Body"), Refusal(503, 0, "Unavailable"), ["global", "server"]),
            (Disconnect(), Refusal(403, 50001, "Missing Access"), ["global", "Invite it"]),
            (Hang(), Ban(), ["HTTP 429"]),
            (Refusal(500, 0, "discord.py retries this for 25 seconds"), Hang(), []),
        ]:
            assert await discord.stop() == 0
            before = len(discord.log)
            discord.fault = lambda path, body, files, faults=(everywhere, in_server): (
                faults["/guilds/" in path] if path.endswith("/commands") else None
            )
            await discord.start()
            assert ".273" in (await discord.slash("trueavg", hits=10, at_bats=20)).text
            await discord.until(lambda w=warnings, at=before: all(x in discord.log[at:] for x in w), "warn")
        assert await discord.stop() == 0 and "Traceback" not in discord.log and "<" not in discord.log


async def test_a_sync_is_tried_again_after_an_outage_but_not_a_ban():
    faults = {False: [Refusal(503, 0, "Unavailable")] * 3, True: [Ban()]}
    async with FakeDiscord(env={"DISCORD_GUILD_ID": GUILD}) as discord:
        discord.fault = lambda path, body, files: (
            path.endswith("/commands") and (faults["/guilds/" in path] or [None]).pop()
        )
        await discord.start(patched("import cogs.startup.registration as r; r.RETRY_MINUTES = 0"))
        assert discord.commands.keys() == {"global"} and discord.log.count("WARNING") == 4


@pytest.mark.parametrize(
    ("installs", "kinds", "contexts"), [({"0": {}}, [0], [0, 1]), (None, [0], [0, 1]), ({"1": {}}, [1], [0, 1, 2])]
)
async def test_commands_and_links_follow_the_installs(installs, kinds, contexts):
    async with FakeDiscord() as discord:
        discord.installs = installs
        await discord.start(BOT)
        assert all((c["integration_types"], c["contexts"]) == (kinds, contexts) for c in discord.commands["global"])
        assert ("Invite link" in discord.log, "User-install link" in discord.log) == (0 in kinds, 1 in kinds)
        assert not discord.errors


async def test_check(mlb):
    async with FakeDiscord(BOT) as discord:
        await discord.stop()
        discord.env = {"TRUEAVG_MLB_URL": mlb.url}
        status, said = await check(discord)
        assert status == 0 and list(said) == ["Settings", "Token", "Installs", "Commands", "MLB"]
        assert all(text.startswith("ok") for text in said.values()) and said["Installs"].count("https://") == 2

        mlb.fault = lambda path: (200, b"<html>") if "/schedule" in path else None
        status, said = await check(discord)
        assert status == 1 and said["MLB"].startswith("FAILED. The schedule")

        mlb.fault = lambda path: (406, b"<html>")
        status, said = await check(discord, DISCORD_TOKEN="wrong", TRUEAVG_TEAM="Nobody")
        assert status == 1 and len(said) == 3
        assert "TRUEAVG_TEAM" in said["Settings"] and "rejected" in said["Token"] and "HTTP 406" in said["MLB"]


async def test_check_finds_what_a_sync_left_undone():
    async with FakeDiscord() as discord:
        discord.installs = {"0": {}}
        await discord.start(BOT)
        await discord.stop()
        status, said = await check(discord, DISCORD_GUILD_ID=GUILD)
        assert status == 1 and "DISCORD_GUILD_ID" in said["Commands"] and "User Install is off" in said["Installs"]

        discord.installs["1"] = {}
        status, said = await check(discord)
        assert status == 1 and "Not registered for user installs" in said["Commands"]

        discord.commands["global"] = [c for c in discord.commands["global"] if c["name"] != "live"]
        status, said = await check(discord)
        assert status == 1 and "Discord: /live." in said["Commands"] and discord.syncs == 1
