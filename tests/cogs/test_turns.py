import asyncio

from cogs.replies.turns import PriorityLock


async def test_the_lock_serves_by_priority_and_survives_cancellation():
    lock, served = PriorityLock(), []

    async def wait(rank):
        async with lock.hold((rank,)):
            served.append(rank)

    async with lock.hold((0,)):
        tasks = [asyncio.create_task(wait(rank)) for rank in (4, 0, 3, 1, 2)]
        await asyncio.sleep(0)
        tasks[2].cancel()
    tasks[1].cancel()  # It has just been handed the lock.
    await asyncio.gather(*tasks, return_exceptions=True)
    assert served == [1, 2, 4]
