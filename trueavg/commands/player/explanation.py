"""What lies behind a player's estimate: the steps to it, his luck, and the sceptic's lines."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np

from stats.outcomes import OUTCOMES, SKILLS, TALLIES, Evidence
from trueavg.baseball.box import outcomes
from trueavg.baseball.extras import MinorLine
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import ERA, FIP, HITTING, PITCHING
from trueavg.commands.player.result import PlayerAnswer
from trueavg.model import sceptic

_EARLY = 0.45
"""The share of a season that is gone by mid-June."""
_FEWEST_TRIES = 15
_LUCKY = {"hit_in_play": 0.025, "homer": 0.008, "scoring": 0.04}
"""For each skill, a gap between his rate and our estimate of it that is worth a sentence."""


@dataclass(frozen=True)
class Fortune:
    skill: str
    seen: float
    believed: float
    lucky: bool


@dataclass(frozen=True)
class Reasons:
    """Steps from the league's figure to what we expected, and on to what we believe."""

    league: float
    before: dict[str, float]
    during: dict[str, float]
    more: dict[str, bool]
    """For each skill in `during`, whether he has done more of it than we expected."""


@dataclass(frozen=True, eq=False)
class Explanation:
    answer: PlayerAnswer

    @cached_property
    def reasons(self) -> Reasons:
        j, steps = self.answer.judgement, self.answer.estimates.reasons(self.answer.judgement.stat, 0)
        start, before = steps.pop("start"), {name: steps.pop(name) for name in self.answer.estimates.expectations}
        if self.answer.typed:
            return Reasons(start, before, {"typed": j.believed.mean - j.expected.mean}, {})
        # A skill is a reason only where a fan would expect it to be, and only if it pulls the way he'd expect.
        more, helps = self.answer.estimates.above_expected[0], self.answer.estimates.raises(j.stat)
        skills = {skill: bool(more[SKILLS.index(skill)]) for skill in j.stat.skills}
        skills = {s: up for s, up in skills.items() if (up == helps[SKILLS.index(s)]) == (steps[s] > 0)}
        during = {name: steps.pop(name) for name in ("league", *skills)}
        if "contact now" in steps:
            during["contact now"] = steps.pop("contact now")
        return Reasons(start, before, during | {"other": sum(steps.values())}, skills)

    @property
    def minor_line(self) -> tuple[int, MinorLine] | None:
        """If it moved what we expected."""
        extras, him = self.answer.subject.data.history.extras, self.answer.subject
        counted = abs(self.reasons.before.get("minors", 0)) >= self.answer.judgement.stat.step / 30
        return extras.latest_minor_line(him.mlb_id or 0, him.year) if extras and counted else None

    @property
    def pop_ups(self) -> float | None:
        """His share of batted balls, less the league's, if we have them."""
        if (extras := self.answer.estimates.extras) is None:
            return None
        balls = extras.earlier_contact + extras.contact_so_far
        return float(balls.excess[0, 0] / balls.size[0, 0]) if balls.size[0, 0] >= _FEWEST_TRIES else None

    @property
    def fortunes(self) -> list[Fortune]:
        """The parts of his line that are mostly luck, if the stat rides on them and they are well out of line."""
        stat, now = self.answer.judgement.stat, self.answer.estimates.now[0]
        evidence, believed = self.answer.estimates.so_far.evidence, Evidence.of(now, np.zeros(len(now), bool), 0)
        skills = ["hit_in_play"] * ("hit_in_play" in stat.skills and len(stat.skills) > 1)
        skills += ["homer", "scoring"] * stat.rewards("earned_run")
        found = []
        for skill, i in ((skill, SKILLS.index(skill)) for skill in skills):
            if evidence.tries[0, i] >= _FEWEST_TRIES and HITTING["babip"].knowable(
                self.answer.estimates.season.unrecorded[0]
            ):
                seen, usual = evidence.yes[0, i] / evidence.tries[0, i], believed.yes[i] / believed.tries[i]
                if abs(seen - usual) >= _LUCKY[skill]:
                    found.append(Fortune(skill, float(seen), float(usual), bool((seen > usual) == (stat.good > 0))))
        return found

    @property
    def fundamentals(self) -> dict[str, tuple[float, float]] | None:
        """A pitcher's strikeout rate, walk rate and FIP, each with his league's."""
        counts, season = (
            self.answer.estimates.counts[0],
            self.answer.subject.data.history.seasons.get(self.answer.subject.year),
        )
        if self.answer.subject.role is Role.HITTER or season is None or not ERA.trials(counts):
            return None
        league = outcomes(season.leagues.boxes[self.answer.estimates.season.circuit[0]])
        rates = {key: (float(PITCHING[key].rate(counts)), float(PITCHING[key].rate(league))) for key in ("k", "bb")}
        level = float(ERA.rate(league))
        return rates | {"fip": (float(FIP.rate(counts) - FIP.rate(league)) + level, level)}

    @property
    def unrecorded(self) -> list[str]:
        """Outcomes that this stat counts but that nobody kept that season."""
        flags, stat = self.answer.estimates.season.unrecorded[0], self.answer.judgement.stat
        return [o for o, flag in zip(TALLIES, flags, strict=True) if flag and stat.counts(o) and o in OUTCOMES[-4:]]

    @property
    def precedent(self) -> sceptic.Precedent | None:
        j = self.answer.judgement
        early = self.answer.estimates.so_far.progress[0] < _EARLY
        if self.answer.games:
            early = self.answer.games.days[self.answer.games.played - 1] <= date(self.answer.subject.year, 6, 15)
        return (
            sceptic.precedent(j.hits, j.at_bats) if j.stat.talent_noun and early and not self.answer.outsider else None
        )

    @property
    def patience(self) -> sceptic.Patience | None:
        j = self.answer.judgement
        if j.observed is None:
            return None
        return sceptic.patience(
            j.believed, j.observed, sceptic.mark(j.stat, j.expected.mean, j.observed), j.observed >= j.expected.mean
        )
