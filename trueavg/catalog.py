"""The stats on offer. To add one, add a row, then run scripts/fit.py to fit its range."""

from dataclasses import dataclass

from stats.outcomes import AT_BATS, HITS, OUTCOMES, Ratio
from trueavg.errors import UserError, quoted
from trueavg.sources.names import squash


@dataclass(frozen=True, eq=False)
class Stat:
    key: str
    name: str
    ratio: Ratio
    counted: str
    unit: str
    """Singular nouns for the top and bottom of the ratio."""
    step: float
    """A gap that fans would notice."""
    percent: bool = False
    good: int = 1
    """−1 if lower is better."""
    aliases: tuple[str, ...] = ()


def _each(*outcomes: str, over: tuple[str, ...]) -> Ratio:
    return Ratio(dict.fromkeys(outcomes, 1), over)


_PA = "plate appearance"
_AVG = _each(*HITS, over=AT_BATS)
_OBP = _each(*HITS, "walk", "hit_by_pitch", over=OUTCOMES[:-1])
_SLG = Ratio(dict(zip(HITS, (1, 2, 3, 4), strict=True)), AT_BATS)
_BABIP = _each(*HITS[:3], over=(*HITS[:3], "out", "sac_fly"))
_HR, _K, _BB = (_each(outcome, over=OUTCOMES) for outcome in ("homer", "strikeout", "walk"))

STATS = {
    stat.key: stat
    for stat in (
        Stat("avg", "batting average", _AVG, "hit", "at-bat", 0.030, aliases=("ba", "average")),
        Stat("obp", "OBP", _OBP, "time on base", _PA, 0.030, aliases=("on-base", "on-base percentage")),
        Stat("slg", "SLG", _SLG, "total base", "at-bat", 0.060, aliases=("slugging", "slugging percentage")),
        Stat("hr", "home-run rate", _HR, "homer", _PA, 0.010, percent=True, aliases=("home run", "homer")),
        Stat("k", "strikeout rate", _K, "strikeout", _PA, 0.040, percent=True, good=-1, aliases=("so",)),
        Stat("bb", "walk rate", _BB, "walk", _PA, 0.020, percent=True),
        Stat("babip", "BABIP", _BABIP, "hit", "ball in play", 0.030),
    )
}
AVG = STATS["avg"]


def find_stat(text: str) -> Stat:
    def stem(name: str) -> str:
        return squash(name).removesuffix("rate").removesuffix("pct").removesuffix("s")

    if text in STATS:
        return STATS[text]
    for stat in STATS.values():
        if stem(text) in map(stem, (stat.key, stat.name, *stat.aliases)):
            return stat
    raise UserError(f"I don't know the stat {quoted(text)}. Choose one of: {', '.join(STATS)}.")
