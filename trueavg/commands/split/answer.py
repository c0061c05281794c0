"""/split: what a player truly is against one hand, with runners in scoring position, or at home."""

from dataclasses import dataclass, replace

import numpy as np
from msgspec import structs

from stats.arrays import Floats
from stats.belief import Belief
from stats.outcomes import TALLIES
from stats.splits import Lines, SplitEstimates
from trueavg.baseball.box import Box, outcomes
from trueavg.baseball.splits import SPLITS, Split, group
from trueavg.baseball.stats import AVG, Stat
from trueavg.commands.split.question import SplitQuestion
from trueavg.context import Context
from trueavg.errors import NoData, UserError
from trueavg.lookup import early
from trueavg.lookup.dates import split_off_season
from trueavg.lookup.players import identify
from trueavg.lookup.splits import read_split
from trueavg.lookup.stats import choose_stat, implied_role, stat_for
from trueavg.model import sides
from trueavg.model.player_season import PlayerSeason, with_record
from trueavg.model.situations import in_split
from trueavg.sources.mlb.client import or_reason, start
from trueavg.sources.provenance import Provenance

Line = tuple[float, int]
"""Successes and trials."""
_NO_LINE = (0, 0)


@dataclass(frozen=True)
class SplitAnswer:
    question: SplitQuestion
    subject: PlayerSeason
    source: Provenance
    stat: Stat
    split: Split
    lines: tuple[Line, Line]
    """This season's, in the split and outside it."""
    estimates: SplitEstimates
    career: bool
    """Whether his own gap is measured over his career."""
    afterwards: float | None
    """What others who started with his average in the split hit there later."""
    trouble: str | None
    """Why we lack his lines."""

    @property
    def observed(self) -> list[float | None]:
        return [self.stat.of_line(*line) for line in self.lines]

    @property
    def beliefs(self) -> list[Belief]:
        """The doubt about his talent, and about his own gap."""
        talent, found = self.subject.belief(self.stat), self.estimates
        parts, rates = (1 - found.share[0], found.share[0]), found.rates[:, 0].clip(1e-4, 0.99 * talent.ceiling)
        return [
            replace(talent, mean=float(rate), strength=float(1 / (1 / talent.strength + part**2 / found.worth[0])))
            for rate, part in zip(rates, parts, strict=True)
        ]

    @property
    def gaps(self) -> dict[str, float]:
        """The split less its opposite. With both lines known, these add up to the gap that he has shown."""
        gaps = {"usual": float(self.estimates.usual_gap[0]), "own": float(self.estimates.own_gap[0])}
        inside, outside = self.observed
        return gaps if inside is None or outside is None else gaps | {"luck": inside - outside - sum(gaps.values())}


async def answer(question: SplitQuestion, context: Context) -> SplitAnswer:
    split, key = SPLITS[read_split(question.split)], choose_stat(context, question.stat)
    name, year = split_off_season(question.name, question.season)
    typed = sides.only_typed(question.line) if question.line else None
    if typed and key not in (None, typed.stat.key):
        raise UserError(f"That line gives only his {typed.stat.name}. Leave out either the line or the stat.")
    key = typed.stat.key if typed else key
    role, asked = (
        implied_role(key, question.role),
        structs.replace(question, stat=key, line=typed.key if typed else None),
    )
    data, person = await identify(
        context,
        name,
        year,
        role,
        lambda who: structs.replace(asked, name=who, season=year),
        None if typed else early.splits,
    )
    stat = stat_for(data.role, key or (None if split.axis == "home" else AVG.key))
    if stat.per_out and split.axis != "home":
        raise UserError(f"Innings aren't counted {split.where}, so there is no {stat.name}. Try average against.")

    subject = with_record(data, person, year)
    season, source, trouble, career = subject.line(stat), subject.source, None, None
    lines: tuple[Line, Line] = (_NO_LINE, _NO_LINE)
    if typed:
        rest = season[0] - typed.successes, season[1] - typed.trials
        lines = (typed.successes, typed.trials), rest if 0 <= rest[0] <= rest[1] else _NO_LINE
    else:
        try:
            lines, career, source = await _from_mlb(context, subject, stat, split)
        except NoData as error:
            trouble = error.reason
    fitted, history = context.store.fitted, data.history
    estimates = in_split(
        history, subject.estimates, stat, split, _arrays(subject, stat, career or lines), fitted.splits
    )
    start = stat.of_line(*lines[0])
    table = fitted.after_splits[group(data.role, split.key, subject.hand)] if stat.key == AVG.key else {}
    afterwards = None if start is None else table.get(round(20 * start))
    pinned = structs.replace(asked, name=subject.key, split=split.key, season=subject.year, role=data.role.value)
    return SplitAnswer(pinned, subject, source, stat, split, lines, estimates, bool(career), afterwards, trouble)


async def _from_mlb(
    context: Context, subject: PlayerSeason, stat: Stat, split: Split
) -> tuple[tuple[Line, Line], tuple[Line, Line] | None, Provenance]:
    """His season's lines, and his career's if they come in time and hold no later season."""
    data, year = subject.data, subject.year
    mlb_id, calendar = await context.store.mlb_id(data, subject.person, year), data.calendar(year)
    latest = year >= data.history.careers.last_year[subject.person] and not data.missing and bool(data.calendars)
    if latest:
        await start(data.mlb.ahead.splits(mlb_id, None, calendar, data.role))
    season = await data.mlb.splits(mlb_id, year, calendar, data.role)
    if not season.value and subject.line(stat)[1]:
        raise NoData(f"MLB has none for {year}")
    whole = await or_reason(data.mlb.briefly().splits(mlb_id, None, calendar, data.role)) if latest else ""
    lines, career = (
        _lines(season.value, stat, split),
        None if isinstance(whole, str) else _lines(whole.value, stat, split),
    )
    longer = career and all(his[1] >= now[1] for his, now in zip(career, lines, strict=True))
    return lines, career if longer else None, subject.source.with_newer(data.mlb.age(season))


def _lines(boxes: dict[str, Box], stat: Stat, split: Split) -> tuple[Line, Line]:
    """With no code for the opposite, it is what the split leaves of home and away together."""

    def counts(*codes: str) -> Floats:
        return sum((outcomes(boxes[code]) for code in codes if code in boxes), np.zeros(len(TALLIES)))

    inside, other = counts(split.codes[0]), split.codes[1]
    return stat.line(inside), stat.line(counts(other) if other else (counts("h", "a") - inside).clip(0))


def _arrays(subject: PlayerSeason, stat: Stat, lines: tuple[Line, Line]) -> Lines:
    """A line with no opposite is set against as many trials at his talent."""
    talent = subject.belief(stat).mean
    rates = [talent if (rate := stat.of_line(*line)) is None else rate for line in lines]
    return Lines(np.array(rates)[:, None], np.array([[lines[0][1]], [lines[1][1] or lines[0][1]]], float))
