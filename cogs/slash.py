"""The slash commands, each built from its declaration in the registry, and the message command."""

from collections.abc import Callable, Sequence
from functools import partial
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.replies.sender import Sender
from trueavg.commands.ask.question import MAX_MESSAGE, Ask
from trueavg.commands.base import Command
from trueavg.options import Field, Option, Suggester, build
from trueavg.registry import COMMANDS
from trueavg.settings import Settings
from trueavg.sources.store import DataStore

MAX_CHOICES, MAX_CHOICE_TEXT = 25, 100
_PRIVATE = Field("private", bool, False, False, False, Option("Only you see the reply"))


class SlashCommands(commands.Cog):
    def __init__(self, bot: commands.AutoShardedBot, sender: Sender, store: DataStore, settings: Settings) -> None:
        self._bot, self._sender, self._store, self._settings = bot, sender, store, settings

    async def cog_load(self) -> None:
        for command in COMMANDS:
            self._bot.tree.add_command(self._build(command))
        self._bot.tree.add_command(app_commands.ContextMenu(name="Is this for real?", callback=self._about_a_message))

    async def _about_a_message(self, interaction: discord.Interaction, message: discord.Message) -> None:
        """Discord sends the chosen message's text with the command, so this needs no intent."""
        embedded = (text for embed in message.embeds for text in (embed.title, embed.description))
        forwarded = (snapshot.content for snapshot in message.message_snapshots)
        text = "\n".join(filter(None, [message.content, *forwarded, *embedded]))[:MAX_MESSAGE]
        link = f"https://discord.com/channels/{interaction.guild_id or '@me'}/{interaction.channel_id}/{message.id}"
        await self._sender.reply(interaction, Ask(text, self._settings.team), private=True, link=link)

    def _build(self, command: Command) -> app_commands.Command[Any, ..., None]:
        """What `@app_commands.command` and its companions would make of a method written out by hand."""
        options = [each for each in command.options if not each.option.terminal_only]
        options += [] if command.always_private else [_PRIVATE]

        async def callback(interaction: discord.Interaction, **entered: Any) -> None:
            question = build(command.handler.question, entered, partial(getattr, self._settings))
            await self._sender.reply(interaction, question, private=command.always_private or bool(entered["private"]))

        callback.__signature__ = _signature(options)  # type: ignore[attr-defined]
        slash: app_commands.Command[Any, ..., None] = app_commands.command(
            name=command.name, description=command.summary
        )(callback)
        app_commands.describe(**{each.name: each.help for each in options})(slash)
        for each in options:
            if choices := [Choice(name=label, value=value) for value, label in each.option.choices.items()]:
                app_commands.choices(**{each.name: choices})(slash)
            if each.option.suggest:
                slash.autocomplete(each.name)(self._autocomplete(each.option.suggest))
        return slash

    def _autocomplete(self, suggest: Suggester) -> Callable[..., Any]:
        async def callback(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
            pairs = suggest(self._store, typed)[:MAX_CHOICES]
            return [Choice(name=label[:MAX_CHOICE_TEXT], value=value[:MAX_CHOICE_TEXT]) for label, value in pairs]

        return callback


def _signature(options: Sequence[Field]) -> Signature:
    """discord.py reads a command's options from its callback's signature. One that is left out arrives as None."""
    parameters = [Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD, annotation=discord.Interaction)]
    for each in options:
        default = Parameter.empty if each.required else None
        parameters.append(Parameter(each.name, Parameter.KEYWORD_ONLY, default=default, annotation=each.type))
    return Signature(parameters)
