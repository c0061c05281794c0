"""/trueavg and /help: the commands that need no data."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs import options
from cogs.delivery import Delivery
from cogs.sender import Sender
from stats.update import Model
from trueavg.lookup.numbers import read_average
from trueavg.questions import Line
from trueavg.render.help import HELP


class Lines(commands.Cog):
    """Counts are bounded by the questions, not by `Range`, so that the fan reads our message, not Discord's."""

    def __init__(self, sender: Sender) -> None:
        self._sender = sender

    @app_commands.command(description="Is this for real? See what a batting line points to.")
    @app_commands.describe(
        hits="His hits, like 10",
        at_bats="His at-bats, like 20",
        model="How to blend his line with the prior (default: beta)",
        prior_avg="What you expected of him, like .270 (default: about .250)",
        prior_at_bats="How many at-bats that expectation is worth (default for beta: 200)",
        remaining="At-bats left in the season, to see where he finishes",
        private=options.PRIVATE,
    )
    async def trueavg(
        self,
        interaction: discord.Interaction,
        hits: int,
        at_bats: int,
        model: Model = "beta",
        prior_avg: str | None = None,
        prior_at_bats: int | None = None,
        remaining: int | None = None,
        private: bool = False,
    ) -> None:
        mean = None if prior_avg is None else read_average(prior_avg)
        question = Line(hits, at_bats, model, mean, prior_at_bats, remaining)
        await self._sender.reply(interaction, question, private=private)

    @app_commands.command(description="What TrueAvg does, with examples.")
    async def help(self, interaction: discord.Interaction) -> None:
        await Delivery(interaction, private=True).send(HELP)
