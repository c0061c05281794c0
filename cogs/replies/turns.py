"""Who goes next when many fans ask at once."""

import asyncio
import heapq
import itertools
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

Priority = tuple[int, ...]


class PriorityLock:
    """A lock that goes to the waiter with the lowest priority, and among equals to the earliest."""

    def __init__(self) -> None:
        self._held = False
        self._waiting: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._serial = itertools.count()

    @asynccontextmanager
    async def hold(self, priority: Priority) -> AsyncIterator[None]:
        if self._held:
            turn = asyncio.get_running_loop().create_future()
            heapq.heappush(self._waiting, (priority, next(self._serial), turn))
            try:
                await turn
            except asyncio.CancelledError:
                if not turn.cancelled():  # Cancelled just after being handed the lock.
                    self._release()
                raise
        self._held = True
        try:
            yield
        finally:
            self._release()

    def _release(self) -> None:
        while self._waiting:
            turn = heapq.heappop(self._waiting)[-1]
            if not turn.done():
                turn.set_result(None)
                return
        self._held = False


class Turnstile:
    """Lets one task through per turn of the event loop.

    That keeps the loop's own first-come queue short, so urgent work such as autocomplete never sits behind a
    thousand ready tasks. Unlike a semaphore it does not cap requests in flight, so a slow Discord costs no throughput.
    """

    def __init__(self) -> None:
        self._lock = PriorityLock()

    async def enter(self, priority: Priority) -> None:
        async with self._lock.hold(priority):
            await asyncio.sleep(0)


class Load:
    """The replies under way, in all and for each user."""

    def __init__(self) -> None:
        self.total = 0
        self._by_user: Counter[int] = Counter()

    @contextmanager
    def ticket(self, user_id: int) -> Iterator[int]:
        """Yield how many replies this user was already waiting for. Ordering by that serves everyone's first first."""
        rank = self._by_user[user_id]
        self._by_user[user_id] += 1
        self.total += 1
        try:
            yield rank
        finally:
            self.total -= 1
            self._by_user[user_id] -= 1
            if not self._by_user[user_id]:
                del self._by_user[user_id]
