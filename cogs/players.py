"""/player, /hot and /live: real hitters, judged by their own records."""

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs import options
from cogs.sender import Sender
from trueavg.questions import Hot, HotView, Live, Player


class Players(commands.Cog):
    def __init__(self, sender: Sender, suggestions: options.Suggestions, home_team: str | None) -> None:
        self._sender, self._suggestions, self._home_team = sender, suggestions, home_team

    @app_commands.command(description="Judge a hitter by his own record.")
    @app_commands.describe(
        name="The player, like Aaron Judge",
        season=options.SEASON,
        stat=options.STAT,
        hits="With at_bats, replaces his line",
        at_bats="With hits, replaces his line",
        remaining="At-bats left in the season, to see where he finishes",
        last="A number of games, to see how much they changed",
        through="A date, like May 1: what we would have said then",
        private=options.PRIVATE,
    )
    @app_commands.choices(stat=options.STAT_CHOICES)
    async def player(
        self,
        interaction: discord.Interaction,
        name: str,
        season: int | None = None,
        stat: str = "avg",
        hits: int | None = None,
        at_bats: int | None = None,
        remaining: int | None = None,
        last: int | None = None,
        through: str | None = None,
        private: bool = False,
    ) -> None:
        question = Player(name, season, stat, hits, at_bats, remaining, last, through)
        await self._sender.reply(interaction, question, private=private)

    @app_commands.command(description="The hottest starts, and what they really are.")
    @app_commands.describe(
        view="The hottest, the coldest, or the best by our estimate (default: hot)",
        team="Only this team",
        stat=options.STAT,
        season="A year, like 2013 (default: the current season)",
        min_at_bats="Leave out hitters with fewer (default: about two for each game played)",
        private=options.PRIVATE,
    )
    @app_commands.choices(stat=options.STAT_CHOICES)
    async def hot(
        self,
        interaction: discord.Interaction,
        view: HotView = "hot",
        team: str | None = None,
        stat: str = "avg",
        season: int | None = None,
        min_at_bats: int | None = None,
        private: bool = False,
    ) -> None:
        await self._sender.reply(interaction, Hot(view, team, stat, season, min_at_bats), private=private)

    @app_commands.command(description="Who's up for a team, and what today has changed.")
    @app_commands.describe(team="A city, a nickname or letters like NYY", private=options.PRIVATE)
    async def live(self, interaction: discord.Interaction, team: str | None = None, private: bool = False) -> None:
        await self._sender.reply(interaction, Live(team or self._home_team or ""), private=private)

    @player.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return self._suggestions.players(typed)

    @hot.autocomplete("team")
    @live.autocomplete("team")
    async def _teams(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return self._suggestions.teams(typed)
