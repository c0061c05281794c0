"""Polite, patient GETs: cached, shared among askers, backed off after failure, and never waited on for long."""

import asyncio
import logging
import time
from collections import OrderedDict, deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import msgspec

from trueavg import __version__
from trueavg.errors import NoData
from trueavg.sources.mlb import lenient
from trueavg.sources.mlb.cache import DiskCache

if TYPE_CHECKING:
    import aiohttp

log = logging.getLogger("trueavg")

T = TypeVar("T")
Clock = Callable[[], float]

USER_AGENT = f"TrueAvg/{__version__} (non-commercial Discord bot)"
PATIENCE = 3.5
"""Seconds that one question may wait on MLB in all. A request carries on after that, for the next asker."""
TIMEOUT = 20.0
FIRST_PAUSE, LONGEST_PAUSE = 10.0, 600.0
MAX_BYTES = 20 << 20
MAX_IN_FLIGHT = 40
MAX_AN_HOUR, KEPT_FOR_LISTS = 8000, 500
"""However many fans ask. The last few are kept for the pinned requests, which every answer needs."""
SILENT = "MLB isn't answering"
UNREADABLE = "MLB sent incomplete or unreadable data"


@dataclass(frozen=True)
class Fetched(Generic[T]):
    value: T
    at: float
    trouble: str | None = None
    """Why this is an old copy, if it is."""


@dataclass(frozen=True)
class Request(Generic[T]):
    path: str
    shape: type[T]
    fresh_since: float
    """A copy fetched at or after this time will do."""
    accept: Callable[[T, Fetched[T] | None], T] = lambda new, old: new
    """What to keep, given the response and the last good copy. Raises ValueError if the response makes no sense."""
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
    copy: Fetched[Any] | None
    pause: _Pause = _Pause()


class _Failure(Exception):
    def __init__(self, reason: str, retry_after: float = 0, *, refusal: bool = False, outage: bool = False) -> None:
        self.reason, self.retry_after, self.refusal, self.outage = reason, retry_after, refusal, outage


class Fetcher:
    def __init__(self, base: str, disk: DiskCache | None, clock: Clock = time.time, max_entries: int = 200) -> None:
        self._base, self._disk, self._clock, self._max_entries = base, disk, clock, max_entries
        self._entries: OrderedDict[str, _Entry] = OrderedDict()
        self._flights: dict[str, tuple[asyncio.Task[None], float]] = {}
        self._host = _Pause()
        self._sent: deque[float] = deque()
        self._session: aiohttp.ClientSession | None = None

    async def get(self, request: Request[T], deadline: float) -> Fetched[T]:
        """A fresh copy, or else the last good one marked with the trouble. `deadline` is on the monotonic clock."""
        entry, trouble = self._entry(request), None
        if not (entry.copy and request.fresh_since <= entry.copy.at <= self._clock() + 60):
            trouble = await self._refresh(request, entry, deadline)
        if entry.copy is None:
            raise NoData(trouble or SILENT)
        return replace(entry.copy, trouble=trouble) if trouble else entry.copy

    async def settle(self, seconds: float) -> None:
        """Wait for the downloads under way, if they are to be kept."""
        if self._disk and (tasks := [task for task, _ in self._flights.values()]):
            await asyncio.wait(tasks, timeout=seconds)

    async def close(self) -> None:
        tasks = [task for task, _ in self._flights.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self._session:
            await self._session.close()

    def _entry(self, request: Request[T]) -> _Entry:
        if request.path not in self._entries:
            if len(self._entries) >= self._max_entries:
                idle = (path for path, old in self._entries.items() if not old.pinned and path not in self._flights)
                self._entries.pop(next(idle, ""), None)
            self._entries[request.path] = _Entry(request.pinned, self._from_disk(request))
        self._entries.move_to_end(request.path)
        return self._entries[request.path]

    def _disk_key(self, request: Request[T]) -> str:
        return f"{__version__} {self._base}{request.path}"  # A copy holds only the fields that this version reads.

    def _from_disk(self, request: Request[T]) -> Fetched[T] | None:
        data = self._disk and self._disk.read(self._disk_key(request), request.pinned)
        try:
            at, value = msgspec.json.decode(data or b"", type=tuple[float, msgspec.Raw])
            return Fetched(msgspec.json.decode(value, type=request.shape), at)
        except msgspec.DecodeError:
            return None

    async def _refresh(self, request: Request[T], entry: _Entry, deadline: float) -> str | None:
        """Returns the trouble, if any."""
        if request.path not in self._flights:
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
            task = asyncio.create_task(self._download(request, entry))
            self._flights[request.path] = task, time.monotonic() + PATIENCE
        task, overdue = self._flights[request.path]
        if (patience := min(deadline, overdue) - time.monotonic()) > 0:
            await asyncio.wait([task], timeout=patience)
        if not task.done() or task.cancelled():
            return SILENT
        task.result()
        return entry.pause.reason or None

    async def _download(self, request: Request[T], entry: _Entry) -> None:
        try:
            body = await self._body(request.path)
            try:
                earlier = entry.copy if entry.copy and entry.copy.at <= self._clock() else None  # Clocks get reset.
                value = await asyncio.to_thread(lambda: request.accept(lenient.decode(body, request.shape), earlier))
            except (ValueError, msgspec.DecodeError, RecursionError):
                raise _Failure(UNREADABLE) from None
        except _Failure as failure:
            log.warning("%s: %s", failure.reason, request.path.partition("?")[0])
            entry.pause = entry.pause.after(failure.reason, self._clock(), failure.retry_after)
            if failure.refusal or (failure.outage and not request.minor):
                self._host = self._host.after(failure.reason, self._clock(), failure.retry_after)
        else:
            # Keeping the old object when nothing changed saves rebuilding everything that was derived from it.
            same = entry.copy is not None and entry.copy.value == value
            entry.copy = Fetched(entry.copy.value if entry.copy and same else value, self._clock())
            entry.pause = _Pause()
            if self._clock() >= self._host.until:
                self._host = _Pause()
            if self._disk:
                self._disk.write(self._disk_key(request), msgspec.json.encode((entry.copy.at, value)), request.pinned)
        finally:
            del self._flights[request.path]

    async def _body(self, path: str) -> bytes:
        import aiohttp  # A question answered from the cache never pays for this import.

        self._session = self._session or aiohttp.ClientSession(
            headers={"User-Agent": USER_AGENT, "Accept": "application/json"},
            timeout=aiohttp.ClientTimeout(total=TIMEOUT),
            connector=aiohttp.TCPConnector(limit=MAX_IN_FLIGHT),
        )
        try:
            async with self._session.get(self._base + path) as response:
                if response.status != 200:
                    raise _refusal(response.status, response.headers.get("Retry-After", ""))
                body = bytearray()
                async for chunk in response.content.iter_any():
                    body += chunk
                    if len(body) > MAX_BYTES:
                        raise _Failure("MLB sent far too much data")
                return bytes(body)
        except TimeoutError:
            raise _Failure(SILENT, outage=True) from None
        except (aiohttp.ClientError, OSError):
            raise _Failure("MLB can't be reached", outage=True) from None


def _refusal(status: int, retry_after: str) -> _Failure:
    wait = min(float(retry_after), 3600) if retry_after.isdecimal() else 0
    if status in (401, 403, 406):
        return _Failure(f"MLB refused this host (HTTP {status})", wait, refusal=True)
    if status == 429:
        return _Failure("MLB asked us to slow down (HTTP 429)", wait, refusal=True)
    if status == 404:
        return _Failure("MLB doesn't have that (HTTP 404)")
    return _Failure(f"MLB had an error (HTTP {status})", wait, outage=status in (502, 503, 504))
