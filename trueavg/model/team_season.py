"""One team's season, named or typed, with the model's estimate of it."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct

from stats.belief import Beta
from stats.teams import TeamParameters
from trueavg.baseball.marks import Kind, Mark
from trueavg.baseball.season import SEASON_GAMES, TeamRecord
from trueavg.baseball.stats import WINS
from trueavg.context import Context
from trueavg.errors import NoData, UserError, WhichOne
from trueavg.lookup.innings import read_record
from trueavg.lookup.seasons import check_season
from trueavg.lookup.teams import choose_team, plain_club, team_key
from trueavg.model.outlook import Outlook
from trueavg.model.teams import TeamEstimate, team_estimates
from trueavg.sources.dataset import TeamDataset
from trueavg.sources.provenance import Provenance, team_provenance


@dataclass(frozen=True)
class TeamSeason:
    """A named team's, or a typed record's."""

    wins: int
    losses: int
    belief: Beta
    left: int
    estimate: TeamEstimate | None = None
    source: Provenance | None = None

    @property
    def key(self) -> str:
        return team_key(self.estimate.team) if self.estimate else f"{self.wins}-{self.losses}"

    def outlook(self, target: int) -> Outlook:
        games = self.wins + self.losses
        return Outlook(Mark(Kind.TOTAL, WINS, target), self.wins, games, self.left, self.belief.future(self.left))


def typed_team(wins: int, losses: int, parameters: TeamParameters) -> TeamSeason:
    belief = Beta(0.5, parameters.plain_strength).updated(wins, wins + losses)
    return TeamSeason(wins, losses, belief, SEASON_GAMES - wins - losses)


def team_seasons(data: TeamDataset, year: int | None) -> list[TeamSeason]:
    """Every team's in `year`, or by default in the latest season that we have."""
    chosen, year, records = year is not None, year or max(data.records), data.records
    if year in data.missing:
        raise NoData(f"We have no {year} records: {data.missing[year]}", "Type the record instead, like 12-3.")
    if year == data.upcoming:
        records = {**records, year: [TeamRecord(row, 0, 0, 0, 0) for row in data.teams.today.values()]}
    if year not in records:
        raise UserError(f"No games have been played in {year}. Try season {max(records)}.")
    source = team_provenance(data, year, chosen)
    return [
        TeamSeason(
            each.record.wins,
            each.record.losses,
            each.belief,
            0 if source.final else max(SEASON_GAMES - each.record.games, 0),
            each,
            source,
        )
        for each in team_estimates(data.teams, records, year, data.parameters)
    ]


async def find_team(
    context: Context, text: str, year: int | None, ahead: bool, instead: Callable[[str], Struct]
) -> TeamSeason:
    """With `ahead` and no `year`, between seasons it is the coming one."""
    if record := read_record(text):
        return typed_team(*record, context.store.fitted.teams)
    check_season(context.mlb, year)
    data = await context.store.load_teams(context.mlb, year)
    seasons = {
        each.estimate.team: each
        for each in team_seasons(data, year or (data.upcoming if ahead else None))
        if each.estimate
    }
    try:
        return seasons[choose_team(context, text, seasons, instead)]
    except WhichOne:
        raise
    except UserError as error:
        if club := plain_club(text):
            first = min(
                y for y, rs in data.records.items() if club.franchise in (data.teams.rows[r.team].franchise for r in rs)
            )
            if (year or max(data.records)) > max(data.teams.records):
                raise NoData(
                    f"MLB's standings lack the {club.nickname}", "Type the record instead, like 12-3."
                ) from None
            raise UserError(f"The {club.nickname} began in {first}. Type that season or a later one.") from None
        raise UserError(f"{error} We give odds only on a team's wins." if ahead else str(error)) from None
