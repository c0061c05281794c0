"""One GET, and each way in which it fails as a clause that a fan can read."""

from typing import TYPE_CHECKING

from trueavg import __version__

if TYPE_CHECKING:
    import aiohttp

USER_AGENT = f"TrueAvg/{__version__} (non-commercial Discord bot)"
TIMEOUT = 20.0
MAX_BYTES = 20 << 20
MAX_IN_FLIGHT = 40

SILENT = "MLB isn't answering"
UNREADABLE = "MLB sent incomplete or unreadable data"


class Failure(Exception):
    def __init__(self, reason: str, retry_after: float = 0, *, refusal: bool = False, outage: bool = False) -> None:
        self.reason, self.retry_after, self.refusal, self.outage = reason, retry_after, refusal, outage


class Transport:
    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def get(self, url: str) -> bytes:
        import aiohttp  # A question answered from the cache never pays for this import.

        self._session = self._session or aiohttp.ClientSession(
            headers={"User-Agent": USER_AGENT, "Accept": "application/json"},
            timeout=aiohttp.ClientTimeout(total=TIMEOUT),
            connector=aiohttp.TCPConnector(limit=MAX_IN_FLIGHT),
        )
        try:
            async with self._session.get(url) as response:
                if response.status != 200:
                    raise _refusal(response.status, response.headers.get("Retry-After", ""))
                body = bytearray()
                async for chunk in response.content.iter_any():
                    body += chunk
                    if len(body) > MAX_BYTES:
                        raise Failure("MLB sent far too much data")
                return bytes(body)
        except TimeoutError:
            raise Failure(SILENT, outage=True) from None
        except (aiohttp.ClientError, OSError):
            raise Failure("MLB can't be reached", outage=True) from None


def _refusal(status: int, retry_after: str) -> Failure:
    wait = min(float(retry_after), 3600) if retry_after.isdecimal() else 0
    if status in (401, 403, 406):
        return Failure(f"MLB refused this host (HTTP {status})", wait, refusal=True)
    if status == 429:
        return Failure("MLB asked us to slow down (HTTP 429)", wait, refusal=True)
    if status == 404:
        return Failure("MLB doesn't have that (HTTP 404)")
    return Failure(f"MLB had an error (HTTP {status})", wait, outage=status in (502, 503, 504))
