"""The one way to send a reply: acknowledge in time, take turns fairly, draw off the event loop."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import discord

from cogs import errors, messages
from cogs.turns import Load, PriorityLock, Turnstile
from trueavg.desk import Desk
from trueavg.errors import UserError
from trueavg.questions import Question
from trueavg.render import pictures
from trueavg.render.card import Card, Page

log = logging.getLogger("trueavg")

_ACKNOWLEDGE, _WORK = 0, 1
_ALREADY_ACKNOWLEDGED = 40060


@dataclass(frozen=True)
class Limits:
    """Counts are of replies under way. Times are seconds."""

    direct: int = 8
    """Past this many, acknowledge first and answer afterwards."""
    pictures: int = 2500
    """Past this many, answer without the picture."""
    busy: int = 4000
    """Past this many, say "busy"."""
    newcomers: int = 500
    """Room beyond those two limits for users with nothing else waiting."""
    patience: float = 1.0
    """How long to try for a direct answer, of the 3 seconds that Discord allows."""
    last_pictures: float = 2.0
    last_replies: float = 20.0
    """At shutdown, how long to keep drawing, and how long to keep answering."""


class Sender:
    def __init__(self, desk: Desk, limits: Limits | None = None) -> None:
        self._desk, self._limits = desk, limits or Limits()
        self._load, self._turnstile, self._easel = Load(), Turnstile(), PriorityLock()
        self._painter = ThreadPoolExecutor(1, "painter")
        self._closing_since: float | None = None

    async def reply(
        self, interaction: discord.Interaction, question: Question, *, private: bool, page: Page = "main"
    ) -> None:
        with self._load.ticket(interaction.user.id) as rank:
            try:
                await self._reply(interaction, question, page, private, rank)
            except Exception as error:
                await errors.report(interaction, error)

    async def show(self, interaction: discord.Interaction, card: Card) -> None:
        """Privately send a card that needs no work."""
        await self._deliver(interaction, card, None, private=True)

    async def close(self) -> None:
        """Finish the replies under way."""
        self._closing_since = time.monotonic()
        while True:
            await asyncio.sleep(0.02)  # Before the first look, too: a command just received has no ticket yet.
            if not self._load.total or self._closing_for > self._limits.last_replies:
                break
        self._painter.shutdown(wait=False)

    @property
    def _closing_for(self) -> float:
        return 0 if self._closing_since is None else time.monotonic() - self._closing_since

    async def _reply(
        self, interaction: discord.Interaction, question: Question, page: Page, private: bool, rank: int
    ) -> None:
        limits = self._limits
        load = self._load.total - limits.newcomers * (rank == 0)
        if load > limits.busy or self._closing_for > limits.last_pictures:
            await self._turnstile.enter((_ACKNOWLEDGE, rank))
            raise UserError("I'm busy right now. Try again in a few seconds.")
        if self._load.total > limits.direct:
            await self._defer(interaction, private, rank)
        work = asyncio.create_task(self._prepare(question, page, rank, draw=load <= limits.pictures))
        try:
            if not interaction.response.is_done():
                await asyncio.wait([work], timeout=limits.patience)
                if not work.done():
                    await self._defer(interaction, private, rank)
            card, png = await work
        finally:
            work.cancel()
        await self._deliver(interaction, card, png, private)

    async def _defer(self, interaction: discord.Interaction, private: bool, rank: int) -> None:
        await self._turnstile.enter((_ACKNOWLEDGE, rank))
        await interaction.response.defer(ephemeral=private, thinking=True)
        interaction.extras[errors.PUBLIC_PLACEHOLDER] = not private

    async def _prepare(self, question: Question, page: Page, rank: int, draw: bool) -> tuple[Card, bytes | None]:
        await self._turnstile.enter((_WORK, rank))
        card = (await self._desk.ask(question)).card(page)
        if card.chart is None or not draw:
            return card, None
        async with self._easel.hold((rank,)):
            await self._turnstile.enter((_WORK, rank))  # Drawing competes for the GIL, so acknowledgements go first.
            if self._closing_for > self._limits.last_pictures:
                return card, None
            try:
                return card, await asyncio.get_running_loop().run_in_executor(self._painter, pictures.png, card.chart)
            except Exception:
                log.exception("The picture for %r failed; sending the text alone", question)
                return card, None

    async def _deliver(self, interaction: discord.Interaction, card: Card, png: bytes | None, private: bool) -> None:
        embed, view, files = messages.embed(card, bool(png)), messages.view(card, private), messages.files(card, png)
        try:
            if interaction.response.is_done():
                await interaction.edit_original_response(embed=embed, view=view, attachments=files)
            else:
                await interaction.response.send_message(embed=embed, view=view, files=files, ephemeral=private)
        except discord.HTTPException as error:
            if error.code == _ALREADY_ACKNOWLEDGED:  # discord.py retried after a 500 that had in fact gone through.
                return
            if png is None or isinstance(error, discord.NotFound):
                raise
            log.warning("Discord refused the picture for %s (%s)", errors.describe(interaction), error.status)
            await self._deliver(interaction, card, None, private)
