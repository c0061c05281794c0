"""Where a player stands among his league's regulars."""

from dataclasses import dataclass

from stats.arrays import Floats
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import Stat
from trueavg.model.league import REGULAR_SHARES, league
from trueavg.model.player_season import PlayerSeason

_FEW_GAMES = 0.03


@dataclass(frozen=True, eq=False)
class Standing:
    year: int
    others: Floats
    """The other regulars' estimates."""
    rank: int
    peers: str
    """Who they are: "regulars", "starters" or "relievers"."""
    regular: bool
    """Whether he is one himself."""

    @property
    def size(self) -> int:
        return len(self.others) + 1

    @property
    def share_beaten(self) -> float:
        return (self.size - self.rank + 0.5) / self.size


def standing(subject: PlayerSeason, stat: Stat, estimate: float) -> Standing:
    """Against the latest season up to his that has regulars."""
    seasons = subject.data.history.seasons
    year = next(y for y in range(subject.year, 0, -1) if y in seasons and seasons[y].progress > _FEW_GAMES)
    everyone = league(subject.data, year, regulars=True)
    chosen, peers, his = everyone.season.specialists, "regulars", subject.estimates
    if subject.role is Role.PITCHER:
        starter = (his.so_far.starting if his.season.plate_appearances[0] else his.priors.starting)[0] >= 0.5
        chosen, peers = chosen & ((everyone.so_far.starting >= 0.5) == starter), "starters" if starter else "relievers"
    chosen = chosen & (everyone.so_far.plate_appearances >= REGULAR_SHARES[peers] * everyone.so_far.lineup_spot)
    if (circuit := chosen & (everyone.season.circuit == subject.estimates.season.circuit[0])).any():
        chosen = circuit
    him = everyone.season.person == subject.person
    others = stat.rate(everyone.now[chosen & ~him])
    rank = 1 + int((stat.good * others > stat.good * estimate).sum())
    return Standing(year, others, rank, peers, year == subject.year and bool((chosen & him).any()))
