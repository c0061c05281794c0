"""Inputs for every command, small and large, drawn so that they don't repeat."""

import random
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

from tests.fakes.mlb import FakeMlb
from trueavg.baseball.box import Column
from trueavg.baseball.clubs import CLUBS
from trueavg.baseball.names import squash
from trueavg.baseball.splits import SPLITS
from trueavg.baseball.stats import HITTING, PITCHING
from trueavg.lookup.players import directory
from trueavg.sources import bundle

Options = dict[str, Any]
Case = tuple[str, Callable[[], Options]]
CHATTER = "We drove four hours and the price of parking was a story in itself. " * 28
FOLLOWED = 12
"""Hitters whose game logs are asked for, so that they can be cached beforehand."""


class Workload:
    def __init__(self, mlb: FakeMlb, seed: int) -> None:
        self.random, history = random.Random(seed), bundle.history()
        regulars = [player.name for player in mlb.players if len(player.games) > 25]
        everyone = Counter(squash(history.people.name(person)) for person in range(len(history.people.last)))
        self.names = [name for name in regulars if everyone[squash(name)] == 1]  # A menu of namesakes is no answer.
        slips = (name[:-3] + name[-2:] for name in self.names if len(name) > 12)
        self.slips = [slip for slip in slips if (match := directory(history).find(slip)).plain and not match.exact]
        self.followed = self.random.sample(self.names, FOLLOWED)
        arms = (player.name for player in mlb.players if len(player.outings) > 8 and not player.games)
        self.pitchers = [name for name in arms if everyone[squash(name)] == 1]
        self.followed_pitchers = self.random.sample(self.pitchers, FOLLOWED // 2)
        self.veterans = [
            (history.people.key(person), year)
            for year, season in history.seasons.items()
            for person in season.person[(season.column(Column.AB) > 300) & season.specialists].tolist()
        ]
        self.dates = [str(date(mlb.today.year, 4, 15) + timedelta(days=day)) for day in range(3)]

    def line(self, least: int, most: int) -> tuple[int, int]:
        at_bats = self.random.randint(least, most)
        return round(at_bats * self.random.uniform(0.15, 0.45)), at_bats

    def counts(self, least: int, most: int) -> Options:
        return dict(zip(("hits", "at_bats"), self.line(least, most), strict=True))

    def typed(self, least: int, most: int) -> str:
        return "{}-for-{}".format(*self.line(least, most))

    def name(self) -> str:
        return self.random.choice(self.names)

    def misspelt(self) -> str:
        return self.random.choice(self.slips)

    def stat(self) -> str:
        return self.random.choice(list(HITTING))

    def target(self) -> str:
        return str(self.random.randint(230, 340))

    @property
    def cases(self) -> dict[str, Case]:
        pick, number = self.random.choice, self.random.randint
        return {
            "/trueavg, a week": ("trueavg", lambda: self.counts(5, 150)),
            "/trueavg, a career": ("trueavg", lambda: self.counts(5000, 15_000) | {"remaining": number(1, 5000)}),
            "/player": ("player", lambda: {"name": self.name(), "stat": self.stat()}),
            "/player, misspelt": ("player", lambda: {"name": self.misspelt()}),
            "/player, typed line": ("player", lambda: {"name": self.name()} | self.counts(5, 600)),
            "/player, any season": ("player", lambda: dict(zip(("name", "season"), pick(self.veterans), strict=True))),
            "/player last": (
                "player",
                lambda: {"name": pick(self.followed), "last": number(1, 40), "stat": self.stat()},
            ),
            "/player through": (
                "player",
                lambda: {"name": pick(self.followed), "through": pick(self.dates), "stat": self.stat()},
            ),
            "/player, a pitcher": ("player", lambda: {"name": pick(self.pitchers), "stat": pick(list(PITCHING))}),
            "/player last, a pitcher": ("player", lambda: {"name": pick(self.followed_pitchers), "last": number(1, 8)}),
            "/team": ("team", lambda: {"team": pick(CLUBS).nickname, "wins": number(60, 110)}),
            "/team, a record": ("team", lambda: {"team": f"{number(0, 80)}-{number(0, 80)}"}),
            "/hot, pitchers": ("hot", lambda: {"role": "pitcher", "min_at_bats": number(1, 99)}),
            "/hot, teams": ("hot", lambda: {"role": "team", "season": number(1901, 2025)}),
            "/hot": (
                "hot",
                lambda: {"stat": self.stat(), "min_at_bats": number(1, 99), "view": pick(["hot", "cold", "best"])},
            ),
            "/hot, any season": ("hot", lambda: {"season": number(1876, 2025)}),
            "/live": ("live", lambda: {"team": pick(CLUBS[::2]).nickname}),
            "/matchup": ("matchup", lambda: {"batter": pick(self.followed), "pitcher": self.followed_pitchers[0]}),
            "/split": (
                "split",
                lambda: {"name": pick(self.followed), "split": pick(list(SPLITS)), "stat": self.stat()},
            ),
            "/split, typed line": ("split", lambda: {"name": self.name(), "split": "risp", "line": self.typed(5, 40)}),
            "/player streak": ("player", lambda: {"name": pick(self.followed), "streak": f"1-for-{number(8, 25)}"}),
            "/hot days": ("hot", lambda: {"days": 14, "stat": self.stat(), "min_at_bats": number(1, 30)}),
            "/compare, lines": ("compare", lambda: {"first": self.typed(5, 150), "second": self.typed(5000, 15_000)}),
            "/compare, names": (
                "compare",
                lambda: dict(zip(("first", "second"), self.random.sample(self.names, 2), strict=True)),
            ),
            "/compare, two eras": (
                "compare",
                lambda: {
                    side: f"{key} {year}"
                    for side, (key, year) in zip(("first", "second"), self.random.sample(self.veterans, 2), strict=True)
                },
            ),
            "/odds, a line": ("odds", lambda: {"who": self.typed(5, 500), "target": self.target()}),
            "/odds, a name": ("odds", lambda: {"who": pick(self.followed), "target": self.target()}),
            "/odds, a total": ("odds", lambda: {"who": pick(self.followed), "target": f"{number(140, 220)} hits"}),
            "/odds, batting title": ("odds", lambda: {"who": pick(self.followed), "target": "batting title"}),
            "/debate": ("debate", lambda: {"who": pick(self.followed), "target": self.target()}),
            "/ask": ("ask", lambda: {"text": f"no way {self.name()} keeps this up lol"}),
            "/ask, 4,000 characters": ("ask", lambda: {"text": f"{CHATTER}Is {self.name()} for real? {CHATTER}"}),
            "/help": ("help", dict),
        }
