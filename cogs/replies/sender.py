"""The one way to send a reply: acknowledge in time, take turns fairly, draw off the event loop."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import discord

from cogs.replies import errors
from cogs.replies.delivery import Delivery
from cogs.replies.turns import Load, PriorityLock, Turnstile
from trueavg.errors import UserError
from trueavg.options import Question
from trueavg.registry import ask
from trueavg.render import pictures
from trueavg.render.card import Card, Page
from trueavg.sources.store import DataStore

log = logging.getLogger("trueavg")

_ACKNOWLEDGE, _WORK = 0, 1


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
    def __init__(self, store: DataStore) -> None:
        self._store, self._limits = store, Limits()
        self._load, self._turnstile, self._drawing = Load(), Turnstile(), PriorityLock()
        self._painter = ThreadPoolExecutor(1, "painter")
        self._closing_since: float | None = None

    async def reply(
        self,
        interaction: discord.Interaction,
        question: Question,
        *,
        private: bool,
        page: Page = "main",
        in_place: bool = False,
        link: str | None = None,
    ) -> None:
        with self._load.ticket(interaction.user.id) as rank:
            try:
                await self._reply(Delivery(interaction, private, in_place), question, page, rank, link)
            except Exception as error:
                await errors.report(interaction, error, private)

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

    async def _reply(self, delivery: Delivery, question: Question, page: Page, rank: int, link: str | None) -> None:
        limits = self._limits
        load = self._load.total - limits.newcomers * (rank == 0)
        if load > limits.busy or self._closing_for > limits.last_pictures:
            await self._turnstile.enter((_ACKNOWLEDGE, rank))
            raise UserError("We're busy right now. Try again in a few seconds.")
        if self._load.total > limits.direct:
            await self._defer(delivery, rank)
        work = asyncio.create_task(self._prepare(question, page, rank, draw=load <= limits.pictures))
        try:
            if not delivery.acknowledged:
                await asyncio.wait([work], timeout=limits.patience)
                if not work.done():
                    await self._defer(delivery, rank)
            card, png = await work
        finally:
            work.cancel()
        await delivery.send(replace(card, link=link) if link else card, png)

    async def _defer(self, delivery: Delivery, rank: int) -> None:
        await self._turnstile.enter((_ACKNOWLEDGE, rank))
        await delivery.defer()

    async def _prepare(self, question: Question, page: Page, rank: int, draw: bool) -> tuple[Card, bytes | None]:
        await self._turnstile.enter((_WORK, rank))
        card = (await ask(question, self._store)).card(page)
        if card.chart is None or not draw:
            return card, None
        async with self._drawing.hold((rank,)):
            await self._turnstile.enter((_WORK, rank))  # Drawing competes for the GIL, so acknowledgements go first.
            if self._closing_for > self._limits.last_pictures:
                return card, None
            try:
                return card, await asyncio.get_running_loop().run_in_executor(self._painter, pictures.png, card.chart)
            except Exception:
                log.exception("The picture for %r failed; sending the text alone", question)
                return card, None
