"""A hitter in an argument: a name with his own prior, or a typed line with the league's."""

from dataclasses import dataclass

from stats.belief import Belief
from stats.update import league_prior
from trueavg.baseball.stats import AVG, Stat
from trueavg.errors import UserError
from trueavg.lookup.lines import check_line, read_line
from trueavg.model.player_season import PlayerSeason

SEASON_AT_BATS = 550


@dataclass(frozen=True)
class Hitter:
    successes: float
    trials: int
    belief: Belief
    subject: PlayerSeason | None = None

    @property
    def observed(self) -> float | None:
        return self.successes / self.trials if self.trials else None

    @property
    def key(self) -> str:
        return self.subject.key if self.subject else f"{self.successes}/{self.trials}"


def typed(text: str, stat: Stat = AVG) -> Hitter | None:
    """None if `text` is a name."""
    if (line := read_line(text)) is None:
        return None
    check_line(*line)
    if not stat.from_typed_line:
        raise UserError(f"A typed line gives only a batting average. For {stat.name}, type a player's name.")
    return Hitter(*line, league_prior().updated(*line))


def named(subject: PlayerSeason, stat: Stat = AVG) -> Hitter:
    return Hitter(*subject.line(stat), subject.belief(stat), subject)
