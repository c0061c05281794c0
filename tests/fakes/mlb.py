"""A loopback MLB Stats API, written from the documented shapes and fed with invented games.

    with FakeMlb(date(2027, 5, 1)) as mlb:
        mlb.add("Ivy Walls", team=112).play(date(2027, 4, 30), 2, 4)
        ...  # TRUEAVG_MLB_URL=mlb.url

It runs on its own thread, so it serves the terminal, simcord and whole processes alike.
"""

import contextlib
import json
import re
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self
from urllib.parse import parse_qsl, urlsplit

from trueavg.baseball.calendar import start_of

Json = dict[str, Any]
Response = tuple[int, Json | bytes]

COUNTS = ("atBats", "hits", "doubles", "triples", "homeRuns", "strikeOuts", "sacFlies", "baseOnBalls", "hitByPitch")
COUNTS_TOO = ("sacBunts", "stolenBases", "groundIntoDoublePlay")
PITCHED = ("outs", "earnedRuns", "gamesStarted", "gamesPitched", "groundOuts", "airOuts", "numberOfPitches", "strikes")
_ABSTRACT = {"S": "Preview", "P": "Preview", "I": "Live", "U": "Live"}


def batting(*lines: Json) -> Json:
    return {name: sum(line.get(name, 0) for line in lines) for name in COUNTS + COUNTS_TOO}


def pitching(*lines: Json) -> Json:
    counts = batting(*lines) | {name: sum(line.get(name, 0) for line in lines) for name in PITCHED}
    return counts | {
        "battersFaced": sum(counts[name] for name in ("atBats", "baseOnBalls", "hitByPitch", "sacFlies", "sacBunts"))
    }


@dataclass
class Player:
    id: int
    name: str
    team: int
    born: str
    position: str
    seasons: set[int]
    """The rosters he is on."""
    games: list[tuple[date, Json]] = field(default_factory=list)
    outings: list[tuple[date, Json]] = field(default_factory=list)

    splits: dict[str, Json] = field(default_factory=dict)
    career_splits: dict[str, Json] = field(default_factory=dict)
    against: dict[int, Json] = field(default_factory=dict)
    """By pitcher."""
    contact: dict[int, Json] = field(default_factory=dict)
    minors: dict[tuple[int, int], Json] = field(default_factory=dict)
    """By season and level."""

    def pitch(self, day: date, outs: int, earned_runs: int, hits: int, **more: int) -> Self:
        line = {"outs": outs, "earnedRuns": earned_runs, "hits": hits, "atBats": outs + hits, "gamesPitched": 1}
        self.outings.append((day, pitching(line | {"gamesStarted": int(outs >= 12), **more})))
        self.seasons.add(day.year)
        return self

    def play(self, day: date, hits: int, at_bats: int, **more: int) -> Self:
        self.games.append((day, batting({"hits": hits, "atBats": at_bats, **more})))
        self.seasons.add(day.year)
        return self

    def between(self, first: date, last: date, group: str = "hitting") -> list[tuple[date, Json]]:
        return [game for game in (self.games if group == "hitting" else self.outings) if first <= game[0] <= last]

    @property
    def person(self) -> Json:
        about = {"birthDate": self.born, "primaryPosition": {"abbreviation": self.position}}
        return {"id": self.id, "fullName": self.name, "currentTeam": {"id": self.team}, **about}


@dataclass
class Game:
    pk: int
    day: date
    home: int
    away: int
    code: str = "S"
    kind: str = "R"
    number: int = 1
    official: date | None = None
    lineup: Sequence[Player] = ()
    """The home team's."""
    lines: dict[int, tuple[Json, Json]] = field(default_factory=dict)
    """By player id: his line in this game, and the feed's season totals."""
    up: int = 0
    home_batting: bool = True
    detail: str = ""
    """Such as "Delayed: Rain"."""
    arms: Sequence[Player] = ()
    """The home team's pitcher, then the visitors'."""
    visitors: Sequence[Player] = ()
    outs: int = 1
    bases: Sequence[str] = ()

    @property
    def status(self) -> Json:
        states = {"abstractGameState": _ABSTRACT.get(self.code, "Final"), "detailedState": self.detail}
        return {"codedGameState": self.code, **states}

    @property
    def listing(self) -> Json:
        teams = {"home": {"team": {"id": self.home}, "score": 17}, "away": {"team": {"id": self.away}, "score": 19}}
        when = {"gameDate": f"{self.day}T23:05:00Z", "officialDate": str(self.official or self.day)}
        return {"gamePk": self.pk, "gameType": self.kind, "gameNumber": self.number, **when} | {
            "status": self.status,
            "teams": teams,
        }

    @property
    def feed(self) -> Json:
        boxes, orders = zip(self._side(0, self.home, self.lineup), self._side(1, self.away, self.visitors), strict=True)
        offense = orders[not self.home_batting] | {base: {"id": 1} for base in self.bases}
        linescore = {"currentInning": 7, "isTopInning": not self.home_batting, "outs": self.outs}
        people = {f"ID{p.id}": p.person for p in (*self.lineup, *self.visitors, *self.arms)}
        probables = {side: {"id": arm.id} for side, arm in zip(("home", "away"), self.arms, strict=False)}
        return {
            "gameData": {"status": self.status, "players": people, "probablePitchers": probables},
            "liveData": {
                "linescore": linescore | {"offense": offense, "defense": orders[self.home_batting]},
                "boxscore": {"teams": {"home": boxes[0], "away": boxes[1]}},
            },
        }

    def _side(self, side: int, team: int, lineup: Sequence[Player]) -> tuple[Json, Json]:
        """A team's box score, and its part of the linescore."""
        players, arms, order = {}, self.arms[side : side + 1], [player.id for player in lineup]
        for group, player in [*(("batting", p) for p in lineup), *(("pitching", p) for p in arms)]:
            today, season = self.lines.get(player.id, ({}, {}))
            stats = {"stats": {group: today}, "seasonStats": {group: season}}
            players[f"ID{player.id}"] = {"person": {"id": player.id, "fullName": player.name}, **stats}
        up = zip(("batter", "onDeck", "inHole"), order[self.up :] + order, strict=False)
        posts = {post: {"id": i} for post, i in (*up, *(("pitcher", arm.id) for arm in arms))}
        return {"players": players, "battingOrder": order, "pitchers": [p.id for p in arms]}, {
            "team": {"id": team}
        } | posts


class FakeMlb:
    def __init__(self, today: date) -> None:
        self.today, self.seconds = today, 14 * 3600.0
        """Since the baseball day began."""
        self.players: list[Player] = []
        self.games: list[Game] = []
        self.records: defaultdict[int, dict[int, tuple[int, int, int, int]]] = defaultdict(dict)
        """By season and team: wins, losses, runs and runs allowed."""
        self.calendars: dict[int, tuple[date, date]] = {}
        self.fault: Callable[[str], Response | None] = lambda path: None
        self.requests: Counter[str] = Counter()
        self.user_agent = ""
        self.released = threading.Event()

    def clock(self) -> float:
        return start_of(self.today) + self.seconds

    def add(self, name: str, team: int = 147, born: str = "2001-02-03", position: str = "LF") -> Player:
        self.players.append(Player(900_000 + len(self.players), name, team, born, position, {self.today.year}))
        return self.players[-1]

    def schedule(self, day: date, home: int = 147, away: int = 111, **more: Any) -> Game:
        self.games.append(Game(more.pop("pk", 800_000 + len(self.games)), day, home, away, **more))
        return self.games[-1]

    def hang(self, path: str) -> Response:
        """A fault that answers only once `released` is set."""
        self.released.wait(60)
        return 503, b""

    def __enter__(self) -> Self:
        fake = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                url = urlsplit(self.path.removeprefix("/api"))
                fake.requests[url.path] += 1
                fake.user_agent = self.headers["User-Agent"]
                status, body = fake.fault(self.path) or fake.respond(url.path, dict(parse_qsl(url.query)))
                with contextlib.suppress(ConnectionError):
                    self.send_response(status)
                    if status == 429:
                        self.send_header("Retry-After", "120")
                    self.end_headers()
                    self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

            def log_message(self, format: str, *args: Any) -> None:
                pass

        ThreadingHTTPServer.request_queue_size = 64
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/api"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exc: object) -> None:
        self.released.set()
        self._server.shutdown()
        self._server.server_close()

    def respond(self, path: str, query: dict[str, str]) -> Response:
        number = int(found[1]) if (found := re.search(r"/([0-9]{4,})", path)) else 0
        year = int(query.get("season", self.today.year))
        first = date.fromisoformat(query.get("startDate", f"{year}-01-01"))
        last = min(date.fromisoformat(query.get("endDate", f"{year}-12-31")), self.today)
        group = query.get("group", "hitting")
        add_up = batting if group == "hitting" else pitching
        if query.get("stats") == "seasonAdvanced":
            rows = (_row(p, year) | {"stat": p.contact[year]} for p in self.players if year in p.contact)
            return _stats("seasonAdvanced", group, rows)
        if path == "/v1/stats" and (level := int(query.get("sportId", 0))):
            listed = (p for p in self.players if (year, level) in p.minors)
            more = {"sport": {"id": level}, "league": {"id": 117}}
            return _stats(
                "season",
                group,
                (_row(p, year) | more | {"player": p.person, "stat": p.minors[year, level]} for p in listed),
            )
        if path == "/v1/standings":
            names = ("wins", "losses", "runsScored", "runsAllowed")
            teams = [
                {"team": {"id": team}, **dict(zip(names, record, strict=True))}
                for team, record in self.records[year].items()
            ]
            return 200, {"records": [{"standingsType": "regularSeason", "teamRecords": teams}]}
        if path.startswith("/v1/seasons/"):
            opens, closes = self.calendars.get(number, (date(number, 3, 26), date(number, 9, 27)))
            dates = {"regularSeasonStartDate": str(opens), "regularSeasonEndDate": str(closes)}
            dates["allStarDate"] = f"{number}-07-13"
            return 200, {"seasons": [{"seasonId": str(number), **dates}]}
        if path == "/v1/sports/1/players":
            return 200, {"people": [player.person for player in self.players if year in player.seasons]}
        if path == "/v1/stats" and query["playerPool"] == "ALL":
            played = ((player, games) for player in self.players if (games := player.between(first, last, group)))
            return _stats(
                query["stats"], group, (_row(p, year) | {"stat": add_up(*(g[1] for g in games))} for p, games in played)
            )
        if path.startswith("/v1/people/"):
            player, kind = next((player for player in self.players if player.id == number), None), query["stats"]
            if player is None:
                return _stats(kind, group, [])
            if kind == "vsPlayer":
                met = player.against.get(int(query["opposingPlayerId"]))
                return _stats(kind, group, [_row(player, year - 1) | {"stat": met}] if met else [])
            if kind != "gameLog":
                codes = player.splits if kind == "statSplits" else player.career_splits
                return _stats(
                    kind, group, (_row(player, year) | {"split": {"code": c}, "stat": codes[c]} for c in codes)
                )
            rows = (
                _row(player, year) | {"date": str(day), "stat": line}
                for day, line in player.between(first, last, group)
            )
            return _stats("gameLog", group, rows)
        if path == "/v1/schedule":
            days = defaultdict(list)
            for game in self.games:
                his = int(query.get("teamId", game.home)) in (game.home, game.away)
                if his and query["startDate"] <= str(game.day) <= query["endDate"]:
                    days[str(game.day)].append(game.listing)
            return 200, {"dates": [{"date": day, "games": days[day]} for day in sorted(days)]}
        if path.startswith("/v1.1/game/"):
            return 200, next(game.feed for game in reversed(self.games) if game.pk == number)
        return 404, {"messageNumber": 10, "message": "Object not found"}


def _row(player: Player, year: int) -> Json:
    who = {"player": {"id": player.id, "fullName": player.name}, "position": {"abbreviation": player.position}}
    return {"season": str(year), "team": {"id": player.team}, "sport": {"id": 1}, **who}


def _stats(kind: str, group: str, rows: Iterable[Json]) -> Response:
    splits = list(rows)
    block = {"type": {"displayName": kind}, "group": {"displayName": group}, "totalSplits": len(splits)}
    return 200, {"stats": [block | {"splits": splits}] if splits else []}
