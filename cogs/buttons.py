"""Every button click, whenever its message was sent."""

import discord
from discord.ext import commands

from cogs import errors
from cogs.clicks import Click
from cogs.sender import Sender
from trueavg.errors import UserError


class Buttons(commands.Cog):
    """A listener rather than DynamicItem, which stays silent on an id that matches no template."""

    def __init__(self, sender: Sender) -> None:
        self._sender = sender

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        try:
            click = Click.read(str(dict(interaction.data or {}).get("custom_id")))
        except UserError as error:
            await errors.report(interaction, error)
            return
        await self._sender.reply(interaction, click.question, private=click.audience == "me", page=click.page)
