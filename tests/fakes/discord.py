"""A loopback Discord (REST + gateway) that drives an unmodified discord.py bot in a subprocess.

    async with FakeDiscord("bot.py") as d:  # or FakeDiscord("-m", "package")
        reply = await d.slash("trueavg", hits=10, at_bats=20)

    python -m tests.fakes.discord --out pics bot.py trueavg hits=10 at_bats=20

The bot starts with TRUEAVG_MLB_URL=off unless `env` names a loopback server.
`fault` injects refusals. Requests are checked against Discord's OpenAPI spec if ../shared has it.
Not modelled: rate limits, permissions other than Use External Apps, poll votes, modal submits,
user/channel/role/attachment options, the CDN.
"""

from __future__ import annotations

import argparse
import asyncio
import contextlib
import itertools
import json
import os
import re
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Self

import jsonschema
from aiohttp import WSMsgType, web

Json = dict[str, Any]
Place = Literal["guild", "dm", "user_install", "both_installs", "group_dm"]

LAUNCHER = """
import os, runpy, sys, discord.gateway, discord.http, yarl
origin, *sys.argv = sys.argv[1:]
discord.http.Route.BASE = f"http://{origin}/api/v10"
discord.asset.Asset.BASE = f"http://{origin}/cdn"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{origin}/ws")
if sys.argv[0] == "-m":
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
else:
    sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
    runpy.run_path(sys.argv[0], run_name="__main__")
"""
SPEC = Path(__file__).parents[3] / "shared" / "discord" / "openapi.json"
TOKEN = "dummy.loopback.token"
ACK_DEADLINE, TOKEN_LIFE, FILE_LIMIT, EPHEMERAL, LOADING = 3.0, 900.0, 10 << 20, 64, 128
PERMISSIONS, USE_EXTERNAL_APPS = 0xCC00, 1 << 50
APP, CHANNEL, GUILD = "300000000000000001", "300000000000000002", str(72_072_000_000 << 22)  # GUILD: on shard 0
BOT: Json = {"id": APP, "username": "bot", "discriminator": "0", "avatar": None, "bot": True}
TEXT_CHANNEL: Json = {"id": CHANNEL, "type": 0, "name": "general", "position": 0}
STAMP = "2025-01-01T00:00:00+00:00"
HOOK = "/webhooks/{webhook_id}/{webhook_token}"
TEXT_KEYS = {"content", "title", "description", "name", "value", "text", "label", "placeholder"}


def strings(node: Any, keys: set[str]) -> Iterator[str]:
    """Yield each non-empty string held under one of `keys`, at any depth."""
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(value, dict | list) and key != "image":  # Alt text is not shown as text.
            yield from strings(value, keys)
        elif key in keys and isinstance(value, str) and value:
            yield value


def _type(validator: Any, wanted: Any, value: Any, schema: Json) -> Iterator[Any]:
    """The spec wants snowflakes as strings; discord.py sends some as integers, which Discord takes."""
    if not (schema.get("format") == "snowflake" and isinstance(value, int)):
        yield from jsonschema.Draft202012Validator.VALIDATORS["type"](validator, wanted, value, schema)


def _culprit(error: Any) -> Any:
    """Follow a failed union down the branch that the sender most likely meant."""
    branches = [list(group) for _, group in itertools.groupby(error.context, lambda e: e.relative_schema_path[0])]
    branches = [errors for errors in branches if errors[0].validator_value != "null"]
    branches.sort(key=lambda errors: (any(e.validator in ("type", "enum") for e in errors), len(errors)))
    return _culprit(branches[0][0]) if branches else error


Validator = jsonschema.validators.extend(jsonschema.Draft202012Validator, {"type": _type})


class Refusal(Exception):
    """An API error; args are (HTTP status, Discord error code, message)."""


class Ban(Refusal):
    """Cloudflare's block of an address: a 429 in HTML, with no Via header."""

    def __init__(self) -> None:
        super().__init__(429, 1015, "<!DOCTYPE html>\n<title>Access denied</title>\n<h1>Error 1015</h1>")


class Hang(Refusal):
    """No answer for as long as the client waits."""


class Disconnect(Refusal):
    """The connection closes with no answer."""


@dataclass
class Reply:
    """All that the bot did about one interaction. Times are seconds since dispatch. Later edits show up too."""

    sent: float
    source: Json | None = None  # the clicked message
    followups_left: int = sys.maxsize
    forced_flags: int = 0  # set on every message, whatever the bot asks for
    ack_s: float | None = None
    final_s: float | None = None  # the last accepted write that was not a defer
    messages: list[Json] = field(default_factory=list)  # the original response, then follow-ups
    files: dict[str, bytes] = field(default_factory=dict, repr=False)
    data: Json = field(default_factory=dict)  # autocomplete choices, or a modal
    events: list[tuple[float, str, Json]] = field(default_factory=list, repr=False)
    errors: list[str] = field(default_factory=list)
    done: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def text(self) -> str:
        parts = [{key: m.get(key) for key in ("content", "embeds", "components", "poll")} for m in self.messages]
        return "\n".join(strings(parts, TEXT_KEYS))

    @property
    def flags(self) -> int:
        return int(self.messages[0]["flags"]) if self.messages else 0

    @property
    def ephemeral(self) -> bool:
        return bool(self.flags & EPHEMERAL)

    @property
    def missed(self) -> bool:
        return self.ack_s is None or self.ack_s > ACK_DEADLINE

    @property
    def components(self) -> list[Json]:
        return [item for message in self.messages for row in message["components"] for item in row["components"]]

    def button(self, label: str) -> str:
        """The custom_id of the button with this label."""
        return str(next(item["custom_id"] for item in self.components if item.get("label") == label))


class FakeDiscord:
    """Serve Discord on 127.0.0.1 and run `argv` against it. `spec=None` skips schema checks (for timing)."""

    def __init__(
        self, *argv: str, env: dict[str, str] | None = None, spec: Path | None = SPEC, shards: int = 1
    ) -> None:
        self.argv, self.env, self.shards = argv, env or {}, shards
        self.spec: Json | None = json.loads(spec.read_text()) if spec and spec.exists() else None
        self.place: Place = "guild"  # set these five between calls
        self.user_id, self.shard, self.timeout = 300000000000000003, 0, 20.0
        self.fault: Callable[[str, Json, dict[str, bytes]], Refusal | None] = lambda path, body, files: None
        self.installs: Json | None = {"0": {}, "1": {}}  # integration_types_config; None leaves it out
        self.external_apps = True  # whether members have Use External Apps
        self.processes: list[asyncio.subprocess.Process] = []
        self.commands: dict[str, list[Json]] = {}  # "global" or a guild id -> what was synced
        self.errors: list[str] = []
        self.starts_left = 1000
        self.syncs = self.identifies = self.resumes = 0
        self._replies: dict[str, Reply] = {}
        self._backlogs: dict[int, list[Json]] = {}
        self._sockets: dict[int, web.WebSocketResponse] = {}
        self._serial = itertools.count()

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=25 << 20)
        app.add_routes([web.get("/ws", self._gateway), web.route("*", "/api/v10{path:.*}", self._rest)])
        async with contextlib.AsyncExitStack() as stack:
            self._log = stack.enter_context(tempfile.NamedTemporaryFile(suffix=".log"))  # noqa: SIM115
            runner = web.AppRunner(app, shutdown_timeout=0.5)
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            self.origin = f"127.0.0.1:{runner.addresses[0][1]}"
            stack.push_async_callback(self.stop)
            if self.argv:
                await self.start()
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *exc: object) -> None:
        await self._stack.aclose()

    @property
    def log(self) -> str:
        return Path(self._log.name).read_text(errors="replace")

    async def launch(self, *argv: str, **extra: str) -> asyncio.subprocess.Process:
        """Start one more process, with `extra` in its environment, and don't wait for it."""
        env = {**os.environ, "TRUEAVG_MLB_URL": "off", "DISCORD_TOKEN": TOKEN, "PYTHONUNBUFFERED": "1"}
        self.process = await asyncio.create_subprocess_exec(
            *[sys.executable, "-c", LAUNCHER, self.origin, *(argv or self.argv)],
            env=env | self.env | extra,
            stdout=self._log,
            stderr=self._log,
            start_new_session=True,
        )
        self.processes.append(self.process)
        return self.process

    async def start(self, *argv: str, **extra: str) -> None:
        """Launch the bot; return once it has identified and commands are known (they survive `stop`)."""
        began, seen = time.monotonic(), self.identifies
        await self.launch(*argv, **extra)
        await self.until(lambda: self.identifies > seen and self.syncs > 0, "connect and sync")
        self.startup_s = time.monotonic() - began

    async def stop(self, sig: int = signal.SIGTERM) -> int:
        """Signal each process, allow it 10 s, then kill what is left of its group. Returns the last exit code."""
        code = 0
        while self.processes:
            process = self.processes.pop()
            with contextlib.suppress(ProcessLookupError, TimeoutError):
                process.send_signal(sig)
                await asyncio.wait_for(process.wait(), 10)
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            code = await process.wait()
        return code

    async def drop(self, code: int = 4000, *, resumable: bool = True) -> None:
        """Close the gateway and wait for the bot to return. Events sent meanwhile are replayed on RESUME."""
        ws = self._sockets.pop(self.shard)
        if not resumable:
            self._backlogs[self.shard] = []
        await ws.close(code=code)
        await self.until(lambda: self.shard in self._sockets, "reconnect")

    async def slash(self, command: str, /, **options: Any) -> Reply:
        """Run "name" or "name [group] sub". Returns at the first real message or refusal, or on timeout."""
        return await self._interact(2, self._command(command, options))

    async def autocomplete(self, command: str, focused: str, typed: str, /, **filled: Any) -> Reply:
        """Type into an option; the suggestions are in `reply.data["choices"]`."""
        return await self._interact(4, self._command(command, {**filled, focused: typed}, focused))

    async def click(self, reply: Reply, custom_id: str, values: list[str] | None = None) -> Reply:
        """Press a button of `reply`, or pick `values` in a select. Any id is sent, as a stale client's would be."""
        kind = {"component_type": 2} if values is None else {"component_type": 3, "values": values}
        return await self._interact(3, {"custom_id": custom_id, **kind}, reply.messages[0])

    async def until(self, ready: Callable[[], bool], what: str) -> None:
        deadline = time.monotonic() + self.timeout
        while not ready():
            if self.process.returncode is not None or time.monotonic() > deadline:
                raise RuntimeError(f"the bot did not {what} (exit {self.process.returncode}):\n{self.log[-3000:]}")
            await asyncio.sleep(0.005)

    def _id(self) -> str:
        return str((int(time.time() * 1000) - 1420070400000) << 22 | next(self._serial) % 4096)

    def _command(self, command: str, given: Json, focused: str | None = None) -> Json:
        """Build interaction data, refusing what Discord's client would not let a user send."""
        name, *path = command.split()
        spec = {c["name"]: c for group in self.commands.values() for c in group if c["type"] == 1}[name]
        data: Json = {key: spec[key] for key in ("id", "name", "type", "guild_id") if key in spec}
        node = data
        if self.place in ("user_install", "group_dm") and 1 not in (spec.get("integration_types") or [0]):
            raise ValueError(f"/{name} is not user-installable")
        for part in path:
            spec = {o["name"]: o for o in spec["options"]}[part]
            node["options"] = [{"name": part, "type": spec["type"]}]
            node = node["options"][0]
        known, node["options"] = {o["name"]: o for o in spec.get("options") or []}, []
        if not focused and (absent := [k for k, o in known.items() if o.get("required") and k not in given]):
            raise ValueError(f"missing options: {absent}")
        for key, value in given.items():
            o = known[key]
            if key != focused:
                casts: dict[int, Callable[[str], Any]] = {3: str, 4: int, 5: lambda s: s.lower() == "true", 10: float}
                value = casts[o["type"]](str(value))
                size, unit = (len(value), "length") if o["type"] == 3 else (value, "value")
                fits = o.get(f"min_{unit}", 1 - 2**53) <= size <= o.get(f"max_{unit}", 2**53 - 1)
                if not fits or (o.get("choices") and value not in [c["value"] for c in o["choices"]]):
                    raise ValueError(f"Discord's client would refuse {key}={value!r}")
            node["options"].append({"name": key, "type": o["type"], "value": value, "focused": key == focused})
        return data

    async def _interact(self, kind: int, data: Json, source: Json | None = None) -> Reply:
        token, user = self._id(), {"id": str(self.user_id), "username": "fan", "discriminator": "0", "avatar": None}
        event: Json = {"id": token, "token": token, "application_id": APP, "type": kind, "version": 1, "data": data}
        event |= {"locale": "en-US", "attachment_size_limit": FILE_LIMIT, "app_permissions": str(PERMISSIONS)}
        if self.place == "dm":
            event |= {"user": user, "context": 1, "channel": {"id": CHANNEL, "type": 1, "recipients": [user]}}
        elif self.place == "group_dm":
            event |= {"user": user, "context": 2, "channel": {"id": CHANNEL, "type": 3, "owner_id": user["id"]}}
        else:
            allowed = PERMISSIONS | USE_EXTERNAL_APPS * self.external_apps
            event |= {"guild_id": str(int(GUILD) + (self.shard << 22)), "context": 0, "channel": TEXT_CHANNEL}
            event["member"] = {"user": user, "roles": [], "flags": 0, "joined_at": STAMP, "permissions": str(allowed)}
        owners = {} if self.place in ("user_install", "group_dm") else {"0": event.get("guild_id", "0")}
        owners |= {} if self.place in ("guild", "dm") else {"1": user["id"]}
        event |= {"authorizing_integration_owners": owners} | ({"message": source} if source else {})
        reply = self._replies[token] = Reply(time.monotonic(), source, sys.maxsize if "0" in owners else 5)
        reply.forced_flags = EPHEMERAL * (self.place == "user_install" and not self.external_apps)
        backlog = self._backlogs[self.shard]
        backlog.append({"op": 0, "t": "INTERACTION_CREATE", "s": len(backlog) + 1, "d": event})
        with contextlib.suppress(TimeoutError, ConnectionError):
            if (ws := self._sockets.get(self.shard)) is not None:
                await ws.send_json(backlog[-1])
            await asyncio.wait_for(reply.done.wait(), self.timeout)
        return reply

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        ws = web.WebSocketResponse()
        await ws.prepare(request)
        await ws.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in ws:
            op, d = (frame.json()["op"], frame.json()["d"]) if frame.type is WSMsgType.TEXT else (None, {})
            if op == 1:
                await ws.send_json({"op": 11})
            elif op == 2:
                ready: Json = {"user": BOT, "guilds": [], "shard": d.get("shard", [0, 1])}
                ready["session_id"] = f"{ready['shard'][0]}-{self._id()}"
                ready |= {"application": {"id": APP, "flags": 0}, "resume_gateway_url": f"ws://{self.origin}/ws"}
                await ws.send_json(first := {"op": 0, "t": "READY", "s": 1, "d": ready})
                shard = ready["shard"][0]
                self._sockets[shard], self._backlogs[shard] = ws, [first]
                self.identifies += 1
            elif op == 6:
                shard = int(d["session_id"].partition("-")[0])
                if not (backlog := self._backlogs[shard]):
                    await ws.send_json({"op": 9, "d": False})
                    continue
                backlog.append({"op": 0, "t": "RESUMED", "s": len(backlog) + 1, "d": {}})
                for missed in itertools.islice(backlog, d["seq"], None):
                    await ws.send_json(missed)
                self._sockets[shard], self.resumes = ws, self.resumes + 1
        self._sockets = {shard: other for shard, other in self._sockets.items() if other is not ws}
        return ws

    async def _rest(self, request: web.Request) -> web.Response:
        path, files = request.match_info["path"], {}
        if request.content_type == "multipart/form-data":
            form = await request.post()
            body = json.loads(str(form["payload_json"]))
            files = {f.filename: f.file.read() for f in form.values() if isinstance(f, web.FileField)}
        else:
            body = await request.json() if request.can_read_body else {}
        hook = re.fullmatch(r"/(?:interactions|webhooks)/\d+/(\d+)(?:/messages)?/?(.*)", path)
        reply, fault = self._replies.get(hook[1]) if hook else None, None
        try:
            if not hook and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refusal(401, 0, "401: Unauthorized")
            if fault := self.fault(path, body, files):
                raise fault
            if hook and reply:
                status, result = 200, self._respond(reply, request.method, hook[2], body, files)
            else:
                status, result = 200, self._account(request.method, path, body)
        except (Hang, Disconnect) as silence:
            while isinstance(silence, Hang) and request.transport:
                await asyncio.sleep(0.05)
            if request.transport:
                request.transport.close()
            return web.Response()
        except Refusal as refusal:
            status, result = refusal.args[0], {"code": refusal.args[1], "message": refusal.args[2]}
            result["retry_after"] = 0.05
            self.errors.append(f"{refusal.args[1]} {refusal.args[2]}")
            if reply:
                reply.errors.append(self.errors[-1])
                if not fault:  # The bot is expected to recover from an injected fault.
                    reply.done.set()
        if isinstance(fault, Ban):
            return web.Response(text=fault.args[2], status=status, content_type="text/html")
        # discord.py parses JSON only under this exact content type: no "; charset=".
        # It takes a 429 without Via for a Cloudflare ban.
        headers = {"Content-Type": "application/json", "Via": "1.1 google"}
        return web.Response(body=json.dumps(result).encode(), status=status, headers=headers)

    def _check(self, method: str, route: str, body: Any) -> None:
        if self.spec:
            schema = self.spec["paths"][route][method.lower()]["requestBody"]["content"]["application/json"]["schema"]
            for error in map(_culprit, Validator({**schema, "components": self.spec["components"]}).iter_errors(body)):
                raise Refusal(400, 50035, f"{error.json_path} breaks {error.validator}={error.validator_value!s:.80}")

    def _account(self, method: str, path: str, body: Any) -> Any:
        if (scope := re.fullmatch(r"/applications/\d+(?:/guilds/(\d+))?/commands", path)) and method in ("GET", "PUT"):
            if method == "PUT":
                self._check(method, "/applications/{application_id}/commands", body)
                kinds = {str(kind) for command in body for kind in command.get("integration_types") or []}
                if not scope[1] and kinds - set(self.installs or "0"):
                    raise Refusal(400, 50035, "integration_types has a kind that the application lacks")
                own = {"application_id": APP, "version": "1"} | ({"guild_id": scope[1]} if scope[1] else {})
                self.commands[scope[1] or "global"] = [{"description": "", **c, **own, "id": self._id()} for c in body]
                self.syncs += 1
            return self.commands.get(scope[1] or "global", [])
        if path == "/users/@me":
            return BOT
        if path.endswith("/applications/@me"):
            app = {"id": APP, "name": "bot", "description": "", "icon": None, "owner": BOT, "verify_key": ""}
            app |= {} if self.installs is None else {"integration_types_config": self.installs}
            return app | {"bot_public": True, "bot_require_code_grant": False}
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": self.starts_left, "reset_after": 3_600_000, "max_concurrency": 1}
            return {"url": f"ws://{self.origin}/ws", "shards": self.shards, "session_start_limit": limit}
        raise Refusal(404, 0, f"not modelled: {method} {path}")

    def _respond(self, reply: Reply, method: str, target: str, body: Json, files: dict[str, bytes]) -> Json:
        age = time.monotonic() - reply.sent
        reply.events.append((age, f"{method} {target or 'followup'}", body))
        if target == "callback":
            return self._callback(reply, age, body, files)
        if reply.missed or age > TOKEN_LIFE:
            raise Refusal(404, 10015, "Unknown Webhook")
        if method in ("POST", "PATCH"):
            self._check(method, HOOK + ("/messages/@original" if target else ""), body)
        if not target and not reply.flags & LOADING:  # A first follow-up after a defer edits the placeholder.
            if reply.followups_left == 0:
                raise Refusal(400, 40094, "Too many follow-up messages")
            reply.followups_left -= 1
            return self._write(reply, None, body, files, age)
        found = [m for m in reply.messages if target in (m["id"], "@original", "")]
        if not found:
            raise Refusal(404, 10008, "Unknown Message")
        if method == "DELETE":
            reply.messages.remove(found[0])
        return found[0] if method in ("GET", "DELETE") else self._write(reply, found[0], body, files, age)

    def _callback(self, reply: Reply, age: float, body: Json, files: dict[str, bytes]) -> Json:
        if not reply.missed:
            raise Refusal(400, 40060, "Interaction has already been acknowledged")
        if age > ACK_DEADLINE:
            reply.ack_s = reply.ack_s or age
            raise Refusal(404, 10062, "Unknown interaction")
        self._check("POST", "/interactions/{interaction_id}/{interaction_token}/callback", body)
        kind, data = body["type"], body.get("data") or {}
        if kind in (4, 7):
            self._write(reply, reply.source if kind == 7 else None, data, files, age)
        elif kind == 5:
            reply.messages.append(self._blank(data.get("flags", 0) & EPHEMERAL | LOADING | reply.forced_flags))
        elif kind == 6 and reply.source:
            reply.messages.append(reply.source)
        else:
            reply.data, reply.final_s = data, age
            reply.done.set()
        reply.ack_s, shown = age, reply.messages[0] if reply.messages else {}
        info = {"id": self._id(), "response_message_id": shown.get("id"), "response_message_loading": kind == 5}
        info["response_message_ephemeral"] = reply.ephemeral
        return {"interaction": info, "resource": {"type": kind, "message": shown if kind in (4, 7) else None}}

    def _blank(self, flags: int) -> Json:
        empty: Json = {key: [] for key in ("embeds", "components", "attachments", "mentions", "mention_roles")}
        return dict(empty, id=self._id(), channel_id=CHANNEL, author=BOT, type=20, content="", flags=flags)

    def _write(self, reply: Reply, old: Json | None, body: Json, files: dict[str, bytes], age: float) -> Json:
        """Create a message or edit `old`, enforcing the rules that the schema cannot express."""
        flags = body.get("flags") or 0
        message = old or self._blank(flags | reply.forced_flags)
        if "poll" in message:
            raise Refusal(400, 520003, "Cannot edit a poll message")
        new = message | {k: body[k] or type(message[k])() for k in ("content", "embeds", "components") if k in body}
        new["flags"] = (message["flags"] | flags & ~EPHEMERAL) & ~LOADING
        if poll := body.get("poll"):
            answers = [answer | {"answer_id": i} for i, answer in enumerate(poll["answers"], 1)]
            new["poll"] = poll | {"answers": answers, "expiry": "2099-01-01T00:00:00+00:00"}
        if "attachments" in body:
            kept = {str(a["id"]) for a in body["attachments"]}
            new["attachments"] = [a for a in message["attachments"] if a["id"] in kept] + [
                a | {"id": self._id(), "size": len(files[a["filename"]]), "url": "", "proxy_url": ""}
                for a in body["attachments"]
                if a.get("filename") in files and int(a["id"]) < len(files)
            ]
        ids = list(strings(new["components"], {"custom_id"}))
        for broken, why in (
            (sum(map(len, strings(new["embeds"], TEXT_KEYS))) > 6000, "embeds exceed 6000 characters"),
            (sum(map(len, strings(new["components"], {"content"}))) > 4000, "text displays exceed 4000 characters"),
            (len(ids) != len(set(ids)), "duplicate custom_id"),
            (new["flags"] & 1 << 15 and (new["content"] or new["embeds"]), "content or embeds with Components V2"),
            (any(len(data) > FILE_LIMIT for data in files.values()), "file too large"),
            (not any(new.get(k) for k in ("content", "embeds", "components", "attachments", "poll")), "empty message"),
        ):
            if broken:
                raise Refusal(400, 50035, why)
        message.update(new)
        if message not in reply.messages:
            reply.messages.append(message)
        reply.files, reply.final_s = reply.files | files, age
        reply.done.set()
        return message


async def main() -> int:
    parser = argparse.ArgumentParser(description="Run one slash command against a bot and print the reply.")
    parser.add_argument("-m", action="store_true", help="BOT is a module name")
    parser.add_argument("--out", type=Path, default=Path(), help="folder for attachments")
    parser.add_argument("bot")
    parser.add_argument("words", nargs="+", help="command [subcommand] option=value ...")
    args = parser.parse_args()
    async with FakeDiscord(*["-m"] * args.m, args.bot) as d:
        options = dict(word.split("=", 1) for word in args.words if "=" in word)
        reply = await d.slash(" ".join(word for word in args.words if "=" not in word), **options)
        await asyncio.sleep(0.3)  # let trailing follow-ups land
        print(f"{reply.text}\n-- flags={reply.flags} ack_s={reply.ack_s} final_s={reply.final_s} errors={reply.errors}")
        args.out.mkdir(parents=True, exist_ok=True)
        for name, data in reply.files.items():
            print(f"-- saved {(path := args.out / Path(name).name)} ({path.write_bytes(data)} bytes)")
        if failed := reply.final_s is None or bool(reply.errors):
            print(d.log, file=sys.stderr)
    return int(failed)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
