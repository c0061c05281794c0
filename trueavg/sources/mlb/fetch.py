"""Polite, patient GETs: cached, shared among askers, backed off after failure, and never waited on for long."""

import asyncio
import hashlib
import logging
import time
from collections import OrderedDict, deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import msgspec

from trueavg import __version__
from trueavg.errors import NoData
from trueavg.sources.mlb import lenient
from trueavg.sources.mlb.cache import DiskCache
from trueavg.sources.mlb.transport import MAX_IN_FLIGHT, SILENT, UNREADABLE, Failure, Transport
from trueavg.sources.worker import in_worker

log = logging.getLogger("trueavg")

S = TypeVar("S")
T = TypeVar("T")
Clock = Callable[[], float]

PATIENCE = 3.5
"""Seconds that one question may wait on MLB in all. A request carries on after that, for the next asker."""
FIRST_PAUSE, LONGEST_PAUSE = 10.0, 600.0
MAX_AN_HOUR, KEPT_FOR_LISTS = 8000, 500
"""However many fans ask. The last few are kept for the pinned requests, which every answer needs."""
MAX_ENTRIES = 200


@dataclass(frozen=True)
class Fetched(Generic[T]):
    value: T
    at: float
    trouble: str | None = None
    """Why this is an old copy, if it is."""


@dataclass(frozen=True)
class Shelf:
    """How old a copy may be, as the times at which it may have been fetched."""

    fresh_since: float
    usable_after: float
    """A later copy that is no longer fresh is given at once, and refreshed behind."""


@dataclass(frozen=True)
class Request(Generic[S, T]):
    """`read` and `accept` run once for each response, off the event loop, and raise ValueError if it makes no sense."""

    path: str
    shape: type[S]
    read: Callable[[S], T]
    """From the response to what is kept in memory. It may depend on nothing that the path doesn't say."""
    shelf: Shelf
    accept: Callable[[S, Fetched[T] | None], S] = lambda new, old: new
    """The response to keep, given the last good copy."""
    pinned: bool = False
    """Kept, in memory and on disk, however many other requests pass through."""
    minor: bool = False
    """Its outage pauses only itself, so that hitters are still answered."""


@dataclass(frozen=True)
class _Pause:
    reason: str = ""
    until: float = 0
    length: float = 0

    def after(self, reason: str, now: float, at_least: float) -> "_Pause":
        """Requests that fail together lengthen the pause once."""
        length = self.length if now < self.until else min(max(2 * self.length, FIRST_PAUSE), LONGEST_PAUSE)
        return _Pause(reason, max(self.until, now + max(length, at_least)), length)


@dataclass
class _Entry:
    pinned: bool
    copy: Fetched[Any] | None = None
    digest: bytes = b""
    """Of the response behind `copy`."""
    pause: _Pause = _Pause()


class Fetcher:
    def __init__(self, base: str, disk: DiskCache | None, clock: Clock = time.time) -> None:
        self._base, self._disk, self._clock, self._transport = base, disk, clock, Transport()
        self._entries: OrderedDict[str, _Entry] = OrderedDict()
        self._flights: dict[str, tuple[asyncio.Task[None], float]] = {}
        """Each download, and when it is overdue."""
        self._host = _Pause()
        self._sent: deque[float] = deque()

    async def get(self, request: Request[S, T], deadline: float) -> Fetched[T]:
        """A copy that will do, or else the last good one marked with the trouble.

        `deadline` is on the monotonic clock. Once it has passed, this starts the request and never suspends.
        """
        entry, trouble = self._entry(request), None
        at = entry.copy.at if entry.copy and entry.copy.at <= self._clock() + 60 else -1  # Clocks get reset.
        if at < request.shelf.fresh_since:
            trouble = self._start(request, entry)
            if not trouble and at <= request.shelf.usable_after:
                trouble = await self._arrival(request.path, entry, deadline)
        if entry.copy is None:
            raise NoData(trouble or SILENT)
        return replace(entry.copy, trouble=trouble) if trouble else entry.copy

    async def settle(self, seconds: float) -> None:
        """Wait for the downloads under way, except those that are already overdue."""
        if tasks := [task for task, overdue in self._flights.values() if overdue > time.monotonic()]:
            await asyncio.wait(tasks, timeout=seconds)

    async def close(self) -> None:
        tasks = [task for task, _ in self._flights.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._transport.close()

    def _entry(self, request: Request[S, T]) -> _Entry:
        if request.path not in self._entries:
            if len(self._entries) >= MAX_ENTRIES:
                idle = (path for path, old in self._entries.items() if not old.pinned and path not in self._flights)
                self._entries.pop(next(idle, ""), None)
            self._entries[request.path] = self._from_disk(request)
        self._entries.move_to_end(request.path)
        return self._entries[request.path]

    def _disk_key(self, request: Request[S, T]) -> str:
        return f"{__version__} {self._base}{request.path}"  # A copy holds only the fields that this version reads.

    def _from_disk(self, request: Request[S, T]) -> _Entry:
        data = self._disk and self._disk.read(self._disk_key(request), request.pinned)
        try:
            at, kept = msgspec.json.decode(data or b"", type=tuple[float, msgspec.Raw])
            copy = Fetched(request.read(msgspec.json.decode(kept, type=request.shape)), at)
        except (ValueError, msgspec.DecodeError):
            return _Entry(request.pinned)
        return _Entry(request.pinned, copy, hashlib.sha256(kept).digest())

    def _start(self, request: Request[S, T], entry: _Entry) -> str | None:
        """See that it is under way, or return why it can't be."""
        if request.path in self._flights:
            return None
        for pause in (self._host, entry.pause):
            if self._clock() < pause.until:
                return pause.reason
        if len(self._flights) >= MAX_IN_FLIGHT:
            return "Too many questions are waiting on MLB"
        while self._sent and not 0 <= self._clock() - self._sent[0] < 3600:
            self._sent.popleft()
        if len(self._sent) >= MAX_AN_HOUR - KEPT_FOR_LISTS * (not request.pinned):
            return "We have asked MLB enough for this hour"
        self._sent.append(self._clock())
        self._flights[request.path] = asyncio.create_task(self._download(request, entry)), time.monotonic() + PATIENCE
        return None

    async def _arrival(self, path: str, entry: _Entry, deadline: float) -> str | None:
        """Wait for a download, and return the trouble, if any."""
        task, overdue = self._flights[path]
        if (patience := min(deadline, overdue) - time.monotonic()) > 0:
            await asyncio.wait([task], timeout=patience)
        if not task.done() or task.cancelled():
            return SILENT
        task.result()
        return entry.pause.reason or None

    async def _download(self, request: Request[S, T], entry: _Entry) -> None:
        try:
            body = await self._transport.get(self._base + request.path)
            entry.copy, entry.digest = await in_worker(lambda: self._keep(request, body, entry))
        except Failure as failure:
            log.warning("%s: %s", failure.reason, request.path.partition("?")[0])
            entry.pause = entry.pause.after(failure.reason, self._clock(), failure.retry_after)
            if failure.refusal or (failure.outage and not request.minor):
                self._host = self._host.after(failure.reason, self._clock(), failure.retry_after)
        else:
            entry.pause = _Pause()
            if self._clock() >= self._host.until:
                self._host = _Pause()
        finally:
            del self._flights[request.path]

    def _keep(self, request: Request[S, T], body: bytes, entry: _Entry) -> tuple[Fetched[T], bytes]:
        """Check a response, read it and save it. Gives the entry's new copy and digest."""
        now, old = self._clock(), entry.copy
        try:
            response = request.accept(lenient.decode(body, request.shape), old if old and old.at <= now else None)
            digest = hashlib.sha256(kept := msgspec.json.encode(response)).digest()
            # Keeping the old object when nothing changed saves rebuilding everything that was derived from it.
            value = old.value if old and digest == entry.digest else request.read(response)
        except (ValueError, msgspec.DecodeError, RecursionError):
            raise Failure(UNREADABLE) from None
        if self._disk:
            self._disk.write(self._disk_key(request), msgspec.json.encode((now, msgspec.Raw(kept))), request.pinned)
        return Fetched(value, now), digest
