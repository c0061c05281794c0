"""What /trueavg asks."""

from typing import Annotated, get_args

from stats.update import BETA_STRENGTH, Model
from trueavg.commands import common
from trueavg.lookup.lines import check_line
from trueavg.options import Option, Question


class Line(Question, frozen=True, tag="line"):
    hits: Annotated[int, common.count("His hits, like 10", "Hits")]
    at_bats: Annotated[int, common.count("His at-bats, like 20", "At-bats")]
    model: Annotated[Model, Option("How to blend his line with the prior", choices={m: m for m in get_args(Model)})] = (
        "beta"
    )
    prior_avg: Annotated[
        float | None, common.average("What you expected of him, like .270", "The prior average", "about .250")
    ] = None
    prior_at_bats: Annotated[
        int | None,
        common.count(
            "How many at-bats that expectation is worth", "The prior's at-bats", 1, default=f"{BETA_STRENGTH} for beta"
        ),
    ] = None
    remaining: Annotated[int | None, common.remaining()] = None

    def check(self) -> None:
        check_line(self.hits, self.at_bats)


class PitchingLine(Question, frozen=True, tag="innings"):
    """Typed into /player."""

    earned_runs: Annotated[int, common.count("His earned runs", "Earned runs", most=1_000_000)]
    outs: Annotated[int, common.count("Three for each inning", "Outs", 1)]
    remaining: Annotated[int | None, common.remaining("Innings left")] = None
