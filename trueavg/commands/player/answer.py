"""/player: a player judged by his own record."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial

import numpy as np
from msgspec import structs

from stats.belief import Belief, Beta
from stats.forecast import Finish
from stats.outcomes import OUTCOMES, SKILLS, TALLIES, Evidence
from stats.update import Update
from trueavg.baseball.box import Column, outcomes
from trueavg.baseball.extras import Extras, MinorLine
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG, ERA, FIP, HITTING, OVERALL, PITCHING, SLASH_LINES
from trueavg.commands.base import Instead
from trueavg.commands.player.question import Player, ProspectQuestion
from trueavg.context import Context
from trueavg.errors import UserError, WhichOne, quoted
from trueavg.lookup import early
from trueavg.lookup.dates import read_day, split_off_season
from trueavg.lookup.players import choose, search
from trueavg.lookup.seasons import season_ahead, season_for_typed_line
from trueavg.lookup.stats import choose_stat, implied_role, stat_for
from trueavg.lookup.teams import find_club
from trueavg.model import sceptic, sides
from trueavg.model.estimates import Estimates
from trueavg.model.games import Games, games
from trueavg.model.judgement import Judgement, judge
from trueavg.model.outlook import trials_in
from trueavg.model.player_season import PlayerSeason, in_season, with_record
from trueavg.model.standing import Standing, standing
from trueavg.model.stretch import Stretch, latest_games, stretch_since, typed_innings, typed_stretch
from trueavg.model.today import data_with_game
from trueavg.sources.provenance import Provenance

_EARLY = 0.45
"""The share of a season that is gone by mid-June."""
_FEWEST_TRIES = 15
_LUCKY = {"hit_in_play": 0.025, "homer": 0.008, "scoring": 0.04}
"""For each skill, a gap between his rate and our estimate of it that is worth a sentence."""
_ANOTHER_STORY = 0.2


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
class PlayerAnswer:
    question: Player
    """With the player and season pinned down."""
    subject: PlayerSeason
    source: Provenance
    estimates: Estimates
    """One row: his line as judged."""
    judgement: Judgement
    games: Games | None

    @property
    def typed(self) -> bool:
        return self.question.hits is not None

    @property
    def too_unlikely(self) -> bool:
        j = self.judgement
        return self.typed and Update(Beta(j.expected.mean, j.expected.strength), j.hits, j.at_bats).too_unlikely

    @property
    def rookie(self) -> bool:
        return bool(self.estimates.priors.trust[0] == 0)

    @property
    def outsider(self) -> bool:
        return bool(self.estimates.priors.outsider[0])

    @property
    def retired(self) -> bool:
        """Whether this is an old season that the fan did not ask for by name."""
        return not self.subject.chosen and self.subject.year < self.subject.data.history.last_year

    @property
    def has_games(self) -> bool:
        return not self.typed and bool(self.judgement.box.clip(0).any()) and self.subject.data.mlb.fetcher is not None

    @property
    def unrecorded(self) -> list[str]:
        """Outcomes that this stat counts but that nobody kept that season."""
        flags, stat = self.estimates.season.unrecorded[0], self.judgement.stat
        return [o for o, flag in zip(TALLIES, flags, strict=True) if flag and stat.counts(o) and o in OUTCOMES[-4:]]

    @property
    def finish(self) -> Finish | None:
        j, remaining = self.judgement, self.question.remaining
        if remaining and j.stat.role is Role.PITCHER:
            remaining = trials_in(remaining, j.stat, self.subject)
        return (
            None
            if remaining is None or not remaining + j.trials
            else Finish(j.believed, j.successes, j.trials, remaining)
        )

    @cached_property
    def reasons(self) -> Reasons:
        j, steps = self.judgement, self.estimates.reasons(self.judgement.stat, 0)
        start, before = steps.pop("start"), {name: steps.pop(name) for name in self.estimates.expectations}
        if self.typed:
            return Reasons(start, before, {"typed": j.believed.mean - j.expected.mean}, {})
        # A skill is a reason only where a fan would expect it to be, and only if it pulls the way he'd expect.
        more, helps = self.estimates.above_expected[0], self.estimates.raises(j.stat)
        skills = {skill: bool(more[SKILLS.index(skill)]) for skill in j.stat.skills}
        skills = {s: up for s, up in skills.items() if (up == helps[SKILLS.index(s)]) == (steps[s] > 0)}
        during = {name: steps.pop(name) for name in ("league", *skills)}
        if "contact now" in steps:
            during["contact now"] = steps.pop("contact now")
        return Reasons(start, before, during | {"other": sum(steps.values())}, skills)

    @property
    def minor_line(self) -> tuple[int, MinorLine] | None:
        """If it moved what we expected."""
        extras, him = self.subject.data.history.extras, self.subject
        counted = abs(self.reasons.before.get("minors", 0)) >= self.judgement.stat.step / 30
        return extras.latest_minor_line(him.mlb_id or 0, him.year) if extras and counted else None

    @property
    def pop_ups(self) -> float | None:
        """His share of batted balls, less the league's, if we have them."""
        if (extras := self.estimates.extras) is None:
            return None
        balls = extras.earlier_contact + extras.contact_so_far
        return float(balls.excess[0, 0] / balls.size[0, 0]) if balls.size[0, 0] >= _FEWEST_TRIES else None

    @property
    def fortunes(self) -> list[Fortune]:
        """The parts of his line that are mostly luck, if the stat rides on them and they are well out of line."""
        stat, now = self.judgement.stat, self.estimates.now[0]
        evidence, believed = self.estimates.so_far.evidence, Evidence.of(now, np.zeros(len(now), bool), 0)
        skills = ["hit_in_play"] * ("hit_in_play" in stat.skills and len(stat.skills) > 1)
        skills += ["homer", "scoring"] * stat.rewards("earned_run")
        found = []
        for skill, i in ((skill, SKILLS.index(skill)) for skill in skills):
            if evidence.tries[0, i] >= _FEWEST_TRIES and HITTING["babip"].knowable(self.estimates.season.unrecorded[0]):
                seen, usual = evidence.yes[0, i] / evidence.tries[0, i], believed.yes[i] / believed.tries[i]
                if abs(seen - usual) >= _LUCKY[skill]:
                    found.append(Fortune(skill, float(seen), float(usual), bool((seen > usual) == (stat.good > 0))))
        return found

    @property
    def fundamentals(self) -> dict[str, tuple[float, float]] | None:
        """A pitcher's strikeout rate, walk rate and FIP, each with his league's."""
        counts, season = self.estimates.counts[0], self.subject.data.history.seasons.get(self.subject.year)
        if self.subject.role is Role.HITTER or season is None or not ERA.trials(counts):
            return None
        league = outcomes(season.leagues.boxes[self.estimates.season.circuit[0]])
        rates = {key: (float(PITCHING[key].rate(counts)), float(PITCHING[key].rate(league))) for key in ("k", "bb")}
        level = float(ERA.rate(league))
        return rates | {"fip": (float(FIP.rate(counts) - FIP.rate(league)) + level, level)}

    @cached_property
    def standing(self) -> Standing:
        return standing(self.subject, self.judgement.stat, self.judgement.believed.mean)

    @property
    def all_round(self) -> Standing | None:
        """By wOBA or ERA, if that tells another story than the stat does."""
        if self.typed:
            return None
        stat = OVERALL[self.subject.role]
        overall = standing(self.subject, stat, float(stat.rate(self.estimates.now[0])))
        return overall if abs(overall.share_beaten - self.standing.share_beaten) >= _ANOTHER_STORY else None

    @property
    def slash_lines(self) -> tuple[list[float] | None, list[float]] | None:
        """So far and true. A typed line has none."""
        counts, now, stats = self.estimates.counts[0], self.estimates.now[0], SLASH_LINES[self.subject.role]
        so_far = [float(stat.rate(counts)) for stat in stats] if stats[0].trials(counts) else None
        return None if self.typed else (so_far, [float(stat.rate(now)) for stat in stats])

    @property
    def luck(self) -> int:
        """1 if his line is clearly better than he is, −1 if clearly worse, and else 0."""
        j = self.judgement
        gap = 0 if j.observed is None else (j.observed - j.believed.mean) * j.stat.good
        return int(np.sign(gap)) if abs(gap) >= j.stat.step / 2 else 0

    @cached_property
    def next_season(self) -> tuple[int, Belief] | None:
        """Between seasons, if this is the latest one that we have."""
        data, person = self.subject.data, self.subject.person
        year = season_ahead(data, person, None)
        if year is None or self.subject.year != data.history.last_year or self.typed or self.question.through:
            return None
        return year, in_season(data, person, year).belief(self.judgement.stat)

    @property
    def precedent(self) -> sceptic.Precedent | None:
        j = self.judgement
        early = self.estimates.so_far.progress[0] < _EARLY
        if self.games:
            early = self.games.days[self.games.played - 1] <= date(self.subject.year, 6, 15)
        return sceptic.precedent(j.hits, j.at_bats) if j.stat.talent_noun and early and not self.outsider else None

    @property
    def patience(self) -> sceptic.Patience | None:
        j = self.judgement
        if j.observed is None:
            return None
        return sceptic.patience(
            j.believed, j.observed, sceptic.mark(j.stat, j.expected.mean, j.observed), j.observed >= j.expected.mean
        )

    @cached_property
    def stretch(self) -> Stretch | None:
        stat, question = self.judgement.stat, self.question
        if side := sides.typed(question.streak or ""):
            return (typed_innings if side.stat.per_out else typed_stretch)(
                self.subject, int(side.successes), side.trials
            )
        if self.games and question.since:
            return stretch_since(self.games, stat, read_day(question.since)[1].replace(year=self.subject.year))
        return latest_games(self.games, stat, question.last) if self.games and question.last else None

    @property
    def afterwards(self) -> tuple[float, int, float] | None:
        """His successes and trials after `through`, and where they left his season's figure."""
        if self.games is None or self.games.through is None:
            return None
        stat, totals = self.judgement.stat, self.games.totals
        return *stat.line(totals[-1] - totals[self.games.played]), float(stat.rate(totals[-1]))


async def answer(question: Player, context: Context) -> PlayerAnswer:
    key, (name, year) = choose_stat(context, question.stat), split_off_season(question.name, question.season)
    role = implied_role(key, question.role)
    if streak := sides.typed(question.streak or ""):
        if key not in (None, streak.stat.key):
            raise UserError(f"That streak gives only his {streak.stat.name}. Leave out either the streak or the stat.")
        key, role = streak.stat.key, implied_role(streak.stat.key, role)
    if question.hits is not None:
        if key not in (None, AVG.key) or role is Role.PITCHER:
            raise UserError(
                "Typed hits and at-bats give only a batting average. Leave out either the line or the stat."
            )
        role = Role.HITTER
    year, day = _dated(question.through, year, starts=False)
    year, first = _dated(question.since, year, starts=True)
    through, since = (f"{each:%b} {each.day}" if each else None for each in (day, first))
    asked = structs.replace(question, season=year, stat=key, through=through, since=since)
    game = (await data_with_game(context, find_club(question.live)))[1].game if question.live else None
    data, match = await search(
        context, name, year, role, partial(early.games, through=day) if question.wants_games else None
    )
    if not match.exact and role is not Role.PITCHER and question.plain:
        _offer_prospects(data.everyone.history, name, key or AVG.key)
    person = choose(data, match, name, lambda who: structs.replace(asked, name=who))
    stat = stat_for(data.role, key)

    log = None
    if question.hits is not None and question.at_bats is not None:
        subject = in_season(data, person, season_for_typed_line(data, person, year))
        estimates = subject.estimates.with_lines(np.zeros_like(subject.estimates.season.box), None, np.zeros(1))
        prior, line = judge(data.history, estimates, stat)[0], (question.hits, question.at_bats)
        box = np.zeros(len(Column), np.int32)  # A typed line may outgrow a season's type.
        box[[Column.H, Column.AB]] = line
        judgement = Judgement(prior.who, prior.year, stat, box, *line, prior.expected, prior.expected.updated(*line))
        source = replace(subject.source, final=False, age=None)
    else:
        if game and game.feeds and game.fixture.game.official_date.year == year and not question.wants_games:
            subject = in_season(data, person, year).during(game)
            source = subject.source.with_newer(data.mlb.age(game.feeds[-1][1]))
        else:
            subject = with_record(data, person, year)
            source = subject.source
        subject.line(stat)  # Refuses a stat that went unrecorded.
        estimates = subject.estimates
        if question.wants_games:
            log = await games(context.store, subject, day and day.replace(year=subject.year))
            estimates = log.path.take(np.array([log.played]))
            source = replace(source.with_newer(log.age), final=source.final and log.played == len(log.days))
        judgement = judge(data.history, estimates, stat)[0]
    pinned = structs.replace(asked, name=subject.key, season=subject.year, stat=stat.key, role=data.role.value)
    result = PlayerAnswer(pinned, subject, source, estimates, judgement, log)
    _ = result.stretch  # Refuses one that his season can't hold.
    return result


def _offer_prospects(history: History, name: str, key: str) -> None:
    """By his whole name, and only when that is no major leaguer's."""
    extras = history.extras or Extras()
    found = [who for who in extras.named(name) if extras.latest_minor_line(who.mlb_id, history.last_year + 1)]
    if len(found) == 1:
        raise Instead(ProspectQuestion(found[0].mlb_id, key))
    if found:
        choices = [(f"{who.name} (born {who.born or 'unknown'})", ProspectQuestion(who.mlb_id, key)) for who in found]
        raise WhichOne(f"{quoted(name)} fits more than one minor leaguer. Who do you mean?", choices)


def _dated(text: str | None, year: int | None, starts: bool) -> tuple[int | None, date | None]:
    """The season, which a date may give, and the day."""
    if text is None:
        return year, None
    written, day = read_day(text, starts)
    if written is not None and year not in (None, written):
        raise UserError(f"That date is in {written}, but the season is {year}. Change one, or leave the season out.")
    return written or year, day
