"""The stats on offer. To add one, add a row, then run scripts/fit.py to fit its range."""

from dataclasses import dataclass

from stats.formula import Formula, Ratio
from stats.outcomes import AT_BATS, HITS, OUTCOMES


@dataclass(frozen=True, eq=False, kw_only=True)
class Stat(Formula):
    """A formula, and how fans speak of it."""

    key: str
    name: str
    step: float
    """A gap that fans would notice."""
    counted: str = ""
    unit: str = "plate appearance"
    """Singular nouns for a success and a trial. A stat whose successes can't be counted has no `counted`."""
    line_form: str = "{counted} in {units}"
    """How a line reads. It may also use the bare numbers, as `successes` and `trials`."""
    talent_noun: str = ""
    """What follows the figure in "a .273 hitter", if not its name."""
    percent: bool = False
    good: int = 1
    """−1 if lower is better."""
    landmark: float | None = None
    """The figure that a hot start is held to."""
    from_typed_line: bool = False
    """Whether hits and at-bats are all that it takes."""
    aliases: tuple[str, ...] = ()


def _share(*outcomes: str, over: tuple[str, ...] = OUTCOMES) -> tuple[Ratio]:
    return (Ratio(dict.fromkeys(outcomes, 1), over),)


_ON_BASE = _share(*HITS, "walk", "hit_by_pitch", over=OUTCOMES[:-1])
_BASES = (Ratio({"single": 1, "double": 2, "triple": 3, "homer": 4}, AT_BATS),)
_IN_PLAY = ("single", "double", "triple")

# fmt: off
STATS = {stat.key: stat for stat in (
    Stat(_share(*HITS, over=AT_BATS), key="avg", name="batting average", step=0.030, counted="hit", unit="at-bat",
         line_form="{successes:,}-for-{trials:,}", talent_noun="hitter", landmark=0.300, from_typed_line=True,
         aliases=("ba", "average")),
    Stat(_ON_BASE, key="obp", name="OBP", step=0.030, counted="time on base",
         aliases=("on-base", "on-base percentage")),
    Stat(_BASES, key="slg", name="SLG", step=0.060, counted="total base", unit="at-bat",
         aliases=("slugging", "slugging percentage")),
    Stat(_share("homer"), key="hr", name="home-run rate", step=0.010, counted="homer", percent=True,
         aliases=("home run", "homer")),
    Stat(_share("strikeout"), key="k", name="strikeout rate", step=0.040, counted="strikeout", percent=True, good=-1,
         aliases=("so",)),
    Stat(_share("walk"), key="bb", name="walk rate", step=0.020, counted="walk", percent=True),
    Stat(_share(*_IN_PLAY, over=(*_IN_PLAY, "out", "sac_fly")), key="babip", name="BABIP", step=0.030, counted="hit",
         unit="ball in play"),
)}
# fmt: on
AVG, HR, BABIP = STATS["avg"], STATS["hr"], STATS["babip"]
