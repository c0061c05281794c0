"""/player, for someone who has batted only in the minors."""

from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from stats.belief import Belief
from trueavg.baseball.box import NO_LINE
from trueavg.baseball.extras import Extras, MinorLine, Prospect
from trueavg.baseball.roles import Role
from trueavg.baseball.season import NO_TEAM, Position, Season
from trueavg.baseball.stats import HITTING, Stat
from trueavg.commands.player.question import ProspectQuestion
from trueavg.context import Context
from trueavg.errors import NoData
from trueavg.model.estimates import Estimates
from trueavg.render import phrases
from trueavg.render.card import Card, Json
from trueavg.render.charts import Curve, Curves
from trueavg.sources.mlb import schema
from trueavg.sources.mlb.merge import with_newcomers

_MARKED_DOWN, _WIDER = 0.5, 1.5
"""Only those who were called up are in the fit. So he loses this many standard deviations, and his variance grows."""
_USUAL_AGE = 24


@dataclass(frozen=True)
class ProspectAnswer:
    question: ProspectQuestion
    who: Prospect
    stat: Stat
    year: int
    line: tuple[int, MinorLine]
    belief: Belief


async def answer(question: ProspectQuestion, context: Context) -> ProspectAnswer:
    data, stat = await context.store.load(context.mlb), HITTING[question.stat]
    history, extras = data.history, data.history.extras or Extras()
    if not (line := extras.latest_minor_line(question.mlb_id, history.last_year + 1)):
        raise NoData("We don't have his minor-league line just now", "Try again later.")
    who, person, year = extras.prospects[question.mlb_id], len(history.people.last), max(line[0] + 1, history.last_year)
    born = who.born or date(year - _USUAL_AGE, 7, 1)
    listed = schema.Person(who.mlb_id, who.name, birth_date=born, bat_side=schema.Code(who.bats))
    history = replace(history, people=replace(with_newcomers(history.people, [listed]), mlb_ids={person: who.mlb_id}))
    season = Season.of(year, False, Role.HITTER, {person: (NO_LINE, Position.OTHER, NO_TEAM)})
    usual = Estimates.of(history, season, np.array([0]), data.parameters).expected(stat)[0]
    mean = max(usual.mean - stat.good * _MARKED_DOWN * usual.sd, usual.mean / 2)
    return ProspectAnswer(question, who, stat, year, line, replace(usual, mean=mean, strength=usual.strength / _WIDER))


def main(answer: ProspectAnswer) -> Card:
    stat, belief, name, write = answer.stat, answer.belief, answer.who.name, phrases.writer(answer.stat)
    title = f"{name}: his minor-league line points to {phrases.talent(stat, belief.mean)} in the majors"
    lines = (
        phrases.likely(belief, write),
        phrases.minor_line(*answer.line),
        "We know only how those who were called up did, so this is marked down and the range is wide.",
    )
    curves = (Curve(belief, "true", "estimate"),)
    chart = Curves(f"{name}: {stat.name}, {answer.year}", f"A curve of what he may be. {title}.", write, curves)
    return Card(title, lines, "He has no major-league at-bats. MLB data.", chart, question=answer.question)


def json(answer: ProspectAnswer) -> Json:
    who = {"name": answer.who.name, "lahman_id": None, "mlbam_id": answer.who.mlb_id, "season": answer.year}
    line = {"role": Role.HITTER, "stat": answer.stat.key, "hits": 0, "at_bats": 0, "observed": None}
    return who | line | phrases.belief_json(answer.belief) | {"notes": [phrases.minor_line(*answer.line)]}
