"""Every button click, whenever its message was sent."""

from typing import Any

import discord
from discord.ext import commands

from cogs.replies import errors
from cogs.replies.clicks import Click
from cogs.replies.sender import Sender
from trueavg.errors import UserError


class Buttons(commands.Cog):
    """A listener rather than DynamicItem, which stays silent on an id that matches no template."""

    def __init__(self, sender: Sender) -> None:
        self._sender = sender

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data: dict[str, Any] = dict(interaction.data or {})
        try:
            click = Click.read(data["custom_id"], data.get("values", ()))
        except UserError as error:
            await errors.report(interaction, error)
            return
        # One fan's click never changes another's message: anyone but its owner gets a private copy.
        in_place = click.audience == interaction.user.id
        private = (
            bool(interaction.message and interaction.message.flags.ephemeral) if in_place else click.audience != "all"
        )
        question, poll = click.question, interaction.message and interaction.message.poll
        if poll:
            question = question.with_votes([answer.vote_count for answer in poll.answers])
        embeds = interaction.message.embeds if interaction.message and click.audience == "all" else []
        link = embeds[0].url if embeds else None  # A shared answer still points to the message that it is about.
        await self._sender.reply(interaction, question, private=private, page=click.page, in_place=in_place, link=link)
