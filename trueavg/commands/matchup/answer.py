"""/matchup: a batter against a pitcher, with their record put in its place."""

import asyncio
from dataclasses import dataclass
from functools import partial

from trueavg.baseball.roles import Role
from trueavg.baseball.season import Position
from trueavg.baseball.stats import AVG
from trueavg.commands.matchup.question import Matchup
from trueavg.context import Context
from trueavg.errors import NoData, UserError
from trueavg.lookup import early
from trueavg.lookup.dates import split_off_season
from trueavg.lookup.players import choose, directory, search
from trueavg.lookup.seasons import check_season, season_ahead
from trueavg.model.matchup import Meeting, Record
from trueavg.model.player_season import PlayerSeason, with_record
from trueavg.model.sides import only_typed
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb.client import or_reason


@dataclass(frozen=True)
class MatchupAnswer:
    question: Matchup
    meeting: Meeting
    trouble: str | None
    """Why we lack their record."""


async def answer(question: Matchup, context: Context) -> MatchupAnswer:
    entered = [split_off_season(text, question.season) for text in (question.batter, question.pitcher)]
    shared = entered[0][1] or entered[1][1]
    check_season(context.mlb, shared)
    known = {him.role: him for each in entered if (him := await early.known(context, *each))}
    if len(known) == 2 and not question.line:
        await or_reason(context.mlb.briefly(0).meetings(known[Role.HITTER].mlb_id, known[Role.PITCHER].mlb_id, 0))
    data = await context.store.load(context.mlb, shared, Role.PITCHER)
    if _pitches(data, *entered[0]) > _pitches(data, *entered[1]):
        entered.reverse()
    texts, years = [text for text, _ in entered], [year or shared for _, year in entered]
    found = [await search(context, text, year, role) for text, year, role in zip(texts, years, Role, strict=True)]
    keys = [d.history.people.key(m.people[0]) if m.plain else t[:24] for (d, m), t in zip(found, texts, strict=True)]

    def asking(i: int, key: str, seasons: list[int | None]) -> Matchup:
        names = [key if i == j else keys[j] for j in (0, 1)]
        if seasons[0] == seasons[1]:
            return Matchup(names[0], names[1], seasons[0], question.line)
        return Matchup(f"{names[0]} {seasons[0]}", f"{names[1]} {seasons[1]}", None, question.line)

    people = [choose(*found[i], texts[i], partial(asking, i, seasons=years)) for i in (0, 1)]
    careers = [(data.history.careers, person) for (data, _), person in zip(found, people, strict=True)]
    if not shared and not all(each.active[person] for each, person in careers):
        last = min(int(each.last_year[person]) for each, person in careers)
        years = [last] * 2 if last >= max(each.first_year[person] for each, person in careers) and last else years

    def subject(i: int) -> PlayerSeason:
        data, person = found[i][0], people[i]
        if (
            data.role is Role.PITCHER
            and not data.history.careers.first_year[person]
            and not _pitches(data, texts[i], years[i])
        ):
            raise UserError(
                f"We have no pitching for {data.history.people.name(person)}. For two hitters, try /compare."
            )
        return with_record(data, person, season_ahead(data, person, years[i]), alone=True)

    try:
        batter, pitcher = subject(0), subject(1)
    except UserError:  # One of them missed the last season that their careers share.
        years = [year or shared for _, year in entered]
        batter, pitcher = subject(0), subject(1)
    if batter.person == pitcher.person:
        raise UserError(f"Both of those are {batter.name}. Type a batter and a pitcher.")
    line = only_typed(question.line, AVG.key) if question.line else None
    record = Record(int(line.successes), line.trials) if line else await _record(context, batter, pitcher)
    meeting = Meeting(batter, pitcher, context.store.fitted.matchup, None if isinstance(record, str) else record)
    pinned = asking(0, batter.key, [batter.year, pitcher.year])
    return MatchupAnswer(pinned, meeting, record if isinstance(record, str) else None)


def _pitches(data: Dataset, text: str, year: int | None) -> int:
    """0 for a hitter, 2 for a pitcher, and 1 for a two-way player or an unclear name."""
    match = directory(data.everyone.history).find(text, year, None)
    if not match.plain:
        return 1
    return sum(
        bool(each.history.careers.position[match.people[0]] == Position.PITCHER) for each in (data, data.everyone)
    )


async def _record(context: Context, batter: PlayerSeason, pitcher: PlayerSeason) -> Record | str:
    try:
        ids = await asyncio.gather(*(context.store.mlb_id(him.data, him.person, him.year) for him in (batter, pitcher)))
        return Record.of((await context.mlb.meetings(ids[0], ids[1], max(batter.year, pitcher.year))).value)
    except NoData as error:
        return error.reason
