"""/matchup: a batter against a pitcher, with their record put in its place."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from msgspec import structs

from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG
from trueavg.commands.matchup.question import Matchup
from trueavg.context import Context
from trueavg.errors import NoData, UserError
from trueavg.lookup.dates import split_off_season
from trueavg.lookup.players import choose, directory, is_two_way, search, usual_role
from trueavg.lookup.seasons import check_season, season_ahead, years_played
from trueavg.model.matchup import Meeting, Record
from trueavg.model.player_season import PlayerSeason, with_record
from trueavg.model.sides import only_typed
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb.client import start

Name = tuple[str, int | None]
"""As typed, and its season."""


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
    entered = await _batter_first(context, [(text, year or shared) for text, year in entered], not question.line)
    texts, years = [text for text, _ in entered], [year for _, year in entered]
    found = [await search(context, text, year, role) for (text, year), role in zip(entered, Role, strict=True)]
    keys = [d.history.people.key(m.people[0]) if m.plain else t[:24] for (d, m), t in zip(found, texts, strict=True)]

    def asking(i: int, key: str, seasons: list[int | None]) -> Matchup:
        names = [key if i == j else keys[j] for j in (0, 1)]
        apart = seasons[0] != seasons[1]
        batter, pitcher = (f"{name} {year}" if apart else name for name, year in zip(names, seasons, strict=True))
        return structs.replace(question, batter=batter, pitcher=pitcher, season=None if apart else seasons[0])

    pair = [(found[i][0], choose(*found[i], texts[i], partial(asking, i, seasons=years))) for i in (0, 1)]
    _require_pitching(*pair[1])
    overlap = None if shared else _last_shared_season(pair)
    batter, pitcher = (
        with_record(data, person, season_ahead(data, person, overlap or year))
        for (data, person), year in zip(pair, years, strict=True)
    )
    if batter.person == pitcher.person:
        raise UserError(f"Both of those are {batter.name}. Type a batter and a pitcher.")
    line = only_typed(question.line, AVG.key) if question.line else None
    record = Record(int(line.successes), line.trials) if line else await _record(context, batter, pitcher)
    meeting = Meeting(batter, pitcher, context.store.fitted.matchup, None if isinstance(record, str) else record)
    pinned = asking(0, batter.key, [batter.year, pitcher.year])
    return MatchupAnswer(pinned, meeting, record if isinstance(record, str) else None)


async def _batter_first(context: Context, names: list[Name], wants_record: bool) -> list[Name]:
    """The two names, in order. If we already know both, their record travels with the league's lists."""

    def in_order(history: History) -> list[tuple[Name, int | None]]:
        matches = (directory(history).find(*name) for name in names)
        people = (match.people[0] if match.plain else None for match in matches)
        return sorted(zip(names, people, strict=True), key=lambda each: _pitches(history, each[1]))

    store, mlb, year = context.store, context.mlb, max(year or 0 for _, year in names) or None
    ordered = in_order(held := await store.held(mlb, year))
    ids = [held.people.mlb_ids[person] for _, person in ordered if person is not None and person in held.people.mlb_ids]
    if wants_record and len(ids) == 2:
        await start(mlb.ahead.meetings(*ids))
    unknown = any(person is None for _, person in ordered)
    history = (await store.load(mlb, year, Role.PITCHER, urgent=unknown)).everyone.history
    return [name for name, _ in (in_order(history) if unknown else ordered)]


def _pitches(history: History, person: int | None) -> int:
    """0 for a hitter, 2 for a pitcher, and 1 for a two-way player or an unclear name."""
    if person is None or is_two_way(history, person):
        return 1
    return 2 * (usual_role(history, person, None) is Role.PITCHER)


def _require_pitching(data: Dataset, person: int) -> None:
    if not data.history.careers.first_year[person] and not _pitches(data.everyone.history, person):
        raise UserError(f"We have no pitching for {data.history.people.name(person)}. For two hitters, try /compare.")


def _last_shared_season(pair: Sequence[tuple[Dataset, int]]) -> int | None:
    """If either has retired, and they ever played in the same one."""
    if all(data.history.careers.active[person] for data, person in pair):
        return None
    his, theirs = ({*years_played(data.history, person)} for data, person in pair)
    return max(his & theirs, default=None)


async def _record(context: Context, batter: PlayerSeason, pitcher: PlayerSeason) -> Record | str:
    try:
        ids = await asyncio.gather(*(context.store.mlb_id(him.data, him.person, him.year) for him in (batter, pitcher)))
        return Record.of((await context.mlb.meetings(*ids)).value.through(max(batter.year, pitcher.year)))
    except NoData as error:
        return error.reason
