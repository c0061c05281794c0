"""/compare, /odds and /debate: a number to argue with."""

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs import options
from cogs.sender import Sender
from trueavg.lookup.numbers import read_average
from trueavg.questions import Compare, Debate, Odds


class Arguments(commands.Cog):
    def __init__(self, sender: Sender, suggestions: options.Suggestions) -> None:
        self._sender, self._suggestions = sender, suggestions

    @app_commands.command(description="Which of two hitters is truly better?")
    @app_commands.describe(
        first=options.HITTER, second=options.HITTER, stat=options.STAT, season=options.SEASON, private=options.PRIVATE
    )
    @app_commands.choices(stat=options.STAT_CHOICES)
    async def compare(
        self,
        interaction: discord.Interaction,
        first: str,
        second: str,
        stat: str = "avg",
        season: int | None = None,
        private: bool = False,
    ) -> None:
        await self._sender.reply(interaction, Compare(first, second, stat, season), private=private)

    @app_commands.command(description="The chance that he finishes the season at .300, or any mark.")
    @app_commands.describe(
        who=options.HITTER,
        target="The average to finish at (default: .300)",
        remaining="At-bats left (default: from the schedule, or a 550 at-bat season)",
        home_runs="A home-run total to give odds on, for a named player",
        season=options.SEASON,
        private=options.PRIVATE,
    )
    async def odds(
        self,
        interaction: discord.Interaction,
        who: str,
        target: str = ".300",
        remaining: int | None = None,
        home_runs: int | None = None,
        season: int | None = None,
        private: bool = False,
    ) -> None:
        question = Odds(who, read_average(target), remaining, home_runs, season)
        await self._sender.reply(interaction, question, private=private)

    @app_commands.command(description="Put a hitter to a vote, then reveal the odds and settle it later.")
    @app_commands.describe(
        who=options.HITTER, target="The average to argue over (default: a fair fight)", private=options.PRIVATE
    )
    async def debate(
        self, interaction: discord.Interaction, who: str, target: str | None = None, private: bool = False
    ) -> None:
        question = Debate(who, None if target is None else read_average(target))
        await self._sender.reply(interaction, question, private=private)

    @compare.autocomplete("first")
    @compare.autocomplete("second")
    @odds.autocomplete("who")
    @debate.autocomplete("who")
    async def _hitters(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return self._suggestions.hitters(typed)
