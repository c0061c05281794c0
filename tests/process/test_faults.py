"""Discord and the load misbehaving, against the real process."""

import asyncio
import socket

import aiohttp
import pytest
import pytest_asyncio

from cogs.replies.errors import APOLOGY
from tests.fakes.discord import Ban, FakeDiscord, Refusal
from tests.paths import BOT
from tests.process.patching import patched

pytestmark = pytest.mark.slow

shared_loop = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running():
    async with FakeDiscord(BOT) as discord:
        yield discord


@pytest.fixture
def discord(running):
    spec = running.spec
    yield running
    running.fault, running.spec = lambda *request: None, spec
    running.place, running.external_apps = "guild", True


def once(refusal):
    left = [refusal]
    return lambda *request: left.pop() if left else None


@shared_loop
@pytest.mark.parametrize("resumable", [True, False])
async def test_the_gateway_drops(discord, resumable):
    await discord.drop(resumable=resumable)
    assert ".273" in (await discord.slash("trueavg", hits=10, at_bats=20)).text
    assert discord.syncs == 1 and discord.resumes >= resumable


@shared_loop
@pytest.mark.parametrize("status", [429, 500])
async def test_discord_stumbles(discord, status):
    discord.fault = once(Refusal(status, 0, "try again"))
    reply = await discord.slash("trueavg", hits=10, at_bats=20)
    assert ".273" in reply.text and len(reply.files["trueavg.png"]) > 5000


@shared_loop
@pytest.mark.parametrize("status", [403, 413, 500])
async def test_discord_refuses_the_picture(discord, status):
    discord.fault = lambda path, body, files: Refusal(status, 0, "No pictures") if files else None
    reply = await discord.slash("trueavg", hits=10, at_bats=20, private=True)
    assert ".273" in reply.text and reply.ephemeral and "image" not in reply.messages[0]["embeds"][0]


@shared_loop
async def test_a_debate_without_the_poll_permission(discord):
    assert (await discord.slash("debate", who="12/30")).messages[0]["poll"]
    discord.fault = lambda path, body, files: Refusal(403, 50013, "Missing") if body["data"].get("poll") else None
    reply = await discord.slash("debate", who="12/30")
    assert "Send Polls" in reply.text and (await discord.click(reply, reply.button("Reveal"))).files


@shared_loop
async def test_a_debate_where_replies_are_forced_private(discord):
    discord.place, discord.external_apps = "user_install", False
    for private in (False, True):
        reply = await discord.slash("debate", who="12/30", private=private)
        assert reply.ephemeral and "poll" not in reply.messages[0]
        assert "Nobody can vote" in reply.text and "Use External Apps" in reply.text and "Share" not in reply.text
    assert (await discord.click(reply, reply.button("Reveal"))).files


@shared_loop
@pytest.mark.parametrize("place", ["guild", "both_installs", "dm", "group_dm", "user_install"])
async def test_everywhere_else_a_debate_keeps_its_poll(discord, place):
    discord.place, discord.external_apps = place, place == "user_install"
    assert (await discord.slash("debate", who="12/30")).messages[0]["poll"]
    private = await discord.slash("debate", who="12/30", private=True)
    assert (await discord.click(private, private.button("Share"))).messages[0]["poll"]


async def banned(discord, commands, spared=lambda body: False):
    """Run `commands` under Cloudflare's ban. Each must cost one refused request and one line of the log."""
    refused, before = [], len(discord.log)
    discord.fault = lambda path, body, files: None if spared(body) else refused.append(path) or Ban()
    lost = [asyncio.create_task(command) for command in commands]
    await discord.until(lambda: discord.log[before:].count("HTTP 429") >= len(lost), "notice")
    for task in lost:
        task.cancel()
    assert len(refused) == len(lost) == len(discord.log[before:].splitlines())


@shared_loop
async def test_a_ban_costs_one_request_a_command(discord):
    reply = await discord.slash("trueavg", hits=1, at_bats=4)
    commands = [
        discord.slash("trueavg", hits=10, at_bats=20),
        discord.slash("trueavg", hits=30, at_bats=20),
        discord.slash("player", name="Zzyzx Qwerty"),
        discord.slash("debate", who="12/30"),
        discord.slash("help"),
        discord.click(reply, reply.button("Show the math")),
        discord.autocomplete("player", "name", "jud"),
    ]
    await banned(discord, commands)


@shared_loop
@pytest.mark.parametrize("after_deferring", [False, True])
async def test_a_ban_during_a_burst(discord, after_deferring):
    burst = [discord.slash("trueavg", hits=n, at_bats=200) for n in range(15)]
    burst.append(discord.slash("player", name="Zzyzx Qwerty"))
    await banned(discord, burst, lambda body: after_deferring and body.get("type") == 5)


@shared_loop
async def test_an_expired_interaction_is_one_quiet_line(discord):
    discord.fault = once(Refusal(404, 10062, "Unknown interaction"))
    lost = asyncio.create_task(discord.slash("trueavg", hits=1, at_bats=7))
    await discord.until(lambda: "expired" in discord.log, "notice")
    lost.cancel()
    assert "Traceback" not in discord.log and (await discord.slash("help")).ephemeral


@shared_loop
@pytest.mark.parametrize(
    "custom_id",
    [
        "",
        "old_button",
        "me:math:",
        'me:nope:["line",1,2]',
        'me:main:["line",9,2]',
        'me:math:["hot"]',
        'all:main:["player","#gone"]',
        'me:main:["call","#judgeaa01",1,"2027-05-01",1,2,300,9,0.3,9,true]',
    ],
)
async def test_malformed_and_stale_buttons(discord, custom_id):
    reply = await discord.click(await discord.slash("trueavg", hits=1, at_bats=4), custom_id)
    assert reply.ephemeral and reply.text and APOLOGY not in reply.text and not reply.files


@shared_loop
async def test_one_flood_starves_nobody_and_errors_stay_private(discord):
    discord.spec = None  # Checking each request would make the fake the queue.
    flood = [asyncio.create_task(discord.slash("trueavg", hits=n, at_bats=200)) for n in range(150)]
    await asyncio.sleep(0)
    discord.user_id += 1
    other, typo = await asyncio.gather(discord.slash("hot"), discord.slash("player", name="Zzyzx Qwerty"))
    assert other.files and sum(not task.done() for task in flood) > 50
    assert "can't find" in typo.text and all(message["flags"] & 64 for message in typo.messages)
    assert all(reply.files for reply in await asyncio.gather(*flood))


async def test_past_the_limits_it_drops_pictures_then_says_busy():
    limits = "pictures=10, busy=25, newcomers=0"
    code = f"import functools, cogs.replies.sender as s; s.Limits = functools.partial(s.Limits, {limits})"
    async with FakeDiscord(patched(code), spec=None) as discord:
        replies = await asyncio.gather(*(discord.slash("trueavg", hits=n, at_bats=200) for n in range(150)))
    kinds = {
        "picture" if r.files else "text" if "points to" in r.text else "busy" in r.text and "busy" for r in replies
    }
    assert kinds == {"picture", "text", "busy"}


async def test_a_bug_is_one_apology_and_one_log_entry():
    async with FakeDiscord(patched("import trueavg.commands.line.answer as line; line.league_prior = None")) as discord:
        reply = await discord.slash("trueavg", hits=10, at_bats=20)
        assert reply.ephemeral and reply.text == APOLOGY
        assert discord.log.count("Traceback") == 1 and "/trueavg {'hits': 10, 'at_bats': 20} failed" in discord.log


async def test_a_hanging_mlb_holds_up_nothing_else(mlb):
    mlb.fault = mlb.hang
    async with FakeDiscord(BOT, env={"TRUEAVG_MLB_URL": mlb.url}) as discord:
        waiting = [discord.slash("player", name="judge", private=True) for _ in range(20)]
        *players, line, names = await asyncio.gather(
            *waiting, discord.slash("trueavg", hits=1, at_bats=4), discord.autocomplete("player", "name", "jud")
        )
        assert line.files and names.data["choices"]
        assert all(reply.ephemeral and reply.files and "isn't answering" in reply.text for reply in players)
        assert await discord.stop() == 0


async def test_two_processes_share_the_shards():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    async with FakeDiscord(env={"TRUEAVG_SHARD_COUNT": "2"}) as discord, aiohttp.ClientSession() as session:
        await discord.start(BOT, TRUEAVG_SHARD_IDS="0")
        await discord.start(BOT, TRUEAVG_SHARD_IDS="1", TRUEAVG_HEALTH_PORT=str(port))
        reply = await discord.slash("trueavg", hits=10, at_bats=20)
        discord.shard = 1
        assert "Beta(60, 160)" in (await discord.click(reply, reply.button("Show the math"))).text
        assert discord.syncs == 1 and (await session.get(f"http://127.0.0.1:{port}")).status == 200
        dropping = asyncio.create_task(discord.drop(resumable=False))
        while (status := (await session.get(f"http://127.0.0.1:{port}")).status) == 200 and not dropping.done():
            await asyncio.sleep(0.005)
        dropping.cancel()
        assert status == 503
