"""An optional health check for a supervisor, on this machine's loopback address only."""

from aiohttp import web
from discord.ext import commands

from trueavg.errors import UserError


class Health(commands.Cog):
    """200 while every shard is connected, else 503. It shares the bot's event loop, so a stuck bot fails it too."""

    def __init__(self, bot: commands.AutoShardedBot, port: int | None) -> None:
        self._bot, self._port = bot, port
        self._runner: web.ServerRunner | None = None

    async def cog_load(self) -> None:
        if self._port is None:
            return
        self._runner = web.ServerRunner(web.Server(self._respond, access_log=None))
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, "127.0.0.1", self._port).start()
        except OSError:
            raise UserError(f"TRUEAVG_HEALTH_PORT {self._port} is taken or not allowed. Choose another.") from None

    async def cog_unload(self) -> None:
        if self._runner:
            await self._runner.cleanup()

    async def _respond(self, request: web.BaseRequest) -> web.Response:
        connected = sum(not shard.is_closed() for shard in self._bot.shards.values())
        wanted = len(self._bot.shard_ids or range(self._bot.shard_count or 1))
        return web.Response(status=200 if connected == wanted else 503, text=f"{connected} of {wanted} shards\n")
