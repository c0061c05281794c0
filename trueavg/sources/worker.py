"""The one thread that reads and merges MLB's responses, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

T = TypeVar("T")


@cache
def _thread() -> ThreadPoolExecutor:
    """More would be no quicker, and glibc keeps what each has freed in a heap of its own."""
    return ThreadPoolExecutor(1, "mlb")


async def in_worker(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_thread(), work)
