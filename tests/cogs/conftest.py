import pytest
import simcord

from bot import TrueAvg
from trueavg.errors import UserError
from trueavg.settings import Settings


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    """simcord waits 50 ms for quiet after each action, and has no setting for it."""
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.005)


@pytest.fixture
def new_bot(store):
    return lambda: TrueAvg(Settings({"TRUEAVG_SHARD_COUNT": "1", "TRUEAVG_TEAM": "yanks"}), store)


@pytest.fixture
def simcord_bot(new_bot):
    return new_bot()


@pytest.fixture(autouse=True)
def no_bugs(simcord_env, caplog):
    """simcord counts a fan's typo as the bot's error. The bot's own handler knows better, and logs only bugs."""
    yield
    bugs = [error for error in simcord_env.errors if not isinstance(getattr(error, "original", error), UserError)]
    assert not bugs and not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


class Seen:
    """A reply as a fan sees it."""

    def __init__(self, result):
        self.message = result.response or result.followups[0]
        self.private = self.message.ephemeral
        parts = [part for e in self.message.embeds for part in (e.title, e.description, e.footer.text)]
        self.text = "\n".join(filter(None, [self.message.content, *parts]))
        self.items = [item for row in self.message.components for item in row["components"]]
        self.buttons = [item["label"] for item in self.items if "label" in item]
        self.pictures = self.message.attachments


class Fan:
    def __init__(self, env, channel, name):
        self.channel, self.actor = channel, env.guild.add_member(env.create_user(name))

    async def ask(self, command, **options):
        return Seen(await self.actor.slash(self.channel, command, **options))

    async def click(self, seen, label):
        return Seen(await self.actor.click(seen.message, label=label))

    async def pick(self, seen, words):
        menu = next(item for item in seen.items if "options" in item)
        value = next(option["value"] for option in menu["options"] if words in option["label"])
        return Seen(await self.actor.select(seen.message, [value], custom_id=menu["custom_id"]))


@pytest.fixture
def channel(simcord_env):
    return simcord_env.create_guild().create_text_channel("game-thread")


@pytest.fixture
def fan(simcord_env, channel):
    return Fan(simcord_env, channel, "fan")


@pytest.fixture
def rival(simcord_env, channel):
    return Fan(simcord_env, channel, "rival")


def terminal_words(command, options):
    """The terminal's way to say what a slash command says."""
    positional = {"trueavg": ("hits", "at_bats"), "player": ("name",), "live": ("team",), "odds": ("who",)}
    bare = (
        positional
        | {
            "compare": ("first", "second"),
            "team": ("team",),
            "ask": ("text",),
            "split": ("name", "split"),
            "matchup": ("batter", "pitcher"),
        }
    ).get(command, ())
    flags = [word for name in options if name not in bare for word in (f"--{name.replace('_', '-')}", options[name])]
    words = [command] * (command != "trueavg") + [options[name] for name in bare] + flags
    return [str(word) for word in words]
