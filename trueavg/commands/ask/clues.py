"""The figures, dates, stats and splits in a sentence. Each is cut out once found, so that it is read only once."""

import re
from contextlib import suppress
from dataclasses import dataclass

from trueavg.baseball.marks import Mark
from trueavg.errors import UserError
from trueavg.lookup.dates import MONTH, read_day
from trueavg.lookup.innings import read_record
from trueavg.lookup.marks import read_mark
from trueavg.lookup.numbers import SPOKEN
from trueavg.lookup.splits import read_split
from trueavg.lookup.stats import find_stat
from trueavg.model import sides
from trueavg.model.sides import Side

GAP = "¤"
"""Stands where a clue was."""
_COUNT = rf"([0-9]{{1,3}}|{'|'.join(SPOKEN)})"
_DAY = rf"(?:(?:{MONTH})\.? [0-9]{{1,2}}(?:st|nd|rd|th)?|[0-9]{{1,2}}/[0-9]{{1,2}})"
_AT_BATS, _INNINGS = (
    r"(?:at[- ]?bats?|abs?)",
    r"[0-9]+(?:\.[0-2]| [12]/3)? ?(?:scoreless |shutout )?(?:innings?|ip|frames)",
)
_PITCHING = (
    rf"(?:[0-9]+\.[0-9]+ era|era of [0-9.]+|[0-9]+ (?:er|earned(?: runs?)?|runs?))\b[^0-9.]{{1,25}}{_INNINGS}"
    rf"|{_INNINGS}[^0-9.]{{1,15}}(?:[0-9]+ (?:er|earned)|[0-9]+\.[0-9]+ era)"
    r"|[0-9.]+ (?:straight |consecutive )?(?:scoreless|shutout) innings"
)
_BATTING = (
    rf"[0-9]+[- ]?(?:for|fer)[- ]?[0-9]+|[0-9]+ hits? in (?:his first )?[0-9]+ {_AT_BATS}"
    rf"|(?:0?\.[0-9]{{3}})[^0-9.]{{1,22}}[0-9]+ {_AT_BATS}|[0-9]+-[0-9]+(?= at the plate)"
)
_TOTALS = (
    r"(?:home ?runs?|homers?|hrs?|bombs|dingers|taters|hits|knocks|strikeouts|k'?s|k|walks|total bases|wins|games)"
)
_HOMERS = r"[2-7][0-9]"
"""What “he hits 50” can only mean."""
_FIGURE = r"[0-9]?\.[0-9]{2,3}"
_MARK = (
    rf"batting (?:title|crown)|[0-9]{{2,3}}\+? ?{_TOTALS}|win [0-9]{{2,3}}|(?:era|whip|ops|obp) (?:under"
    r"|below|of) [0-9.]*[0-9]"
    rf"|(?:sub[- ]?|under )?[0-9.]*[0-9] (?:era|whip|ops|obp|slg|woba)|{_FIGURE}"
    rf"|(?:(?<=hit )|(?<=hits ))(?:[2-4][0-9]{{2}}|{_HOMERS})"
)
_AHEAD = (
    r"\b(?:can|could|will|does|do|gonna|going to|chances?|odds|pace|finish\w*|shot at|get(?:s|ting)? to"
    r"|reach\w*|ends? up|watch|chasing)\b"
)
_SPLIT = (
    r"left(?:ies|ys?|[- ]?hand\w+)|right(?:ies|ys?|[- ]?hand\w+)|[lr]h[pbh]s?|southpaws?|risp|(?:runners"
    r"|men) in scoring position"
    r"|(?:left|right) side"
    r"|scoring position|clutch|away from home|on the road|road|away (?:games|splits?)|at home|home (?:games|splits?)"
)
_STAT = (
    r"era|whip|ops|obp|on[- ]base|slg|slugging|woba|babip|batting average|avg|home[- ]?runs?|homers?|hrs?"
    r"|power|dingers|bombs"
    r"|strikeouts?|strik(?:ing|es?) out|k rate|k%|k'?s|walks?(?![- ](?:up|off))|walk rate|bb%?"
)
_SLANG = {"power": "hr", "dingers": "hr", "bombs": "hr", "striking out": "k", "strikes out": "k", "strike out": "k"}
_SLANG |= {"clutch": "risp", "right side": "lefties", "left side": "righties"}  # As a switch hitter bats.
_SCORE = (
    r"\b(?:won|lost|beat|win|wins|loss|lose|up|down|lead\w*|trail\w*|final|score|swept|count|tied?|inning"
    r"|series|blew)\b"
)
_RECORD = r"\b(?:we'?re|we are|are|is|start\w*|record|open\w*|at|sitting|now)\b"


@dataclass
class Clues:
    text: str
    """What is left, in its own case."""
    line: Side | None = None
    stretch: bool = False
    """Whether the line was said to be his latest."""
    since: str | None = None
    second_half: bool = False
    last: int | None = None
    days: int | None = None
    record: str | None = None
    mark: Mark | None = None
    split: str | None = None
    stat: str | None = None
    muddled: bool = False
    """Whether it holds two of a kind, or something that looks like a clue and can't be read."""

    @property
    def period(self) -> bool:
        """Whether it names a part of the season by its dates or games."""
        return bool(self.since or self.last or self.days or self.second_half)

    def has(self, pattern: str) -> bool:
        return re.search(pattern, self.text, re.IGNORECASE) is not None

    def take(self, pattern: str) -> re.Match[str] | None:
        compiled = re.compile(rf"(?<![\w.])(?:{pattern})(?![\w%])", re.IGNORECASE)
        found = compiled.search(self.text)
        self.text = compiled.sub(f" {GAP} ", self.text, 1)
        return found


def _count(word: str) -> int:
    return int(word) if word.isdigit() else SPOKEN[word.lower()]


def clues_in(text: str) -> Clues:
    clues = Clues(text)
    try:
        _read_stretch(clues)
        _read_line(clues)
        _read_record(clues)
        _read_subject(clues)
    except UserError:
        clues.muddled = True
    return clues


def _read_stretch(clues: Clues) -> None:
    latest = rf"(?:his |the )?(?:last|past) ([0-9]+)(?: {_AT_BATS})?(?! (?:games|days))"
    if found := clues.take(rf"(?:([0-9]+)[- ]for[- ]|hitless (?:in|over) |([0-9]+) hits? (?:in|over) ){latest}"):
        clues.line, clues.stretch = sides.typed(f"{found[1] or found[2] or 0}/{found[3]}"), True
    if found := clues.take(rf"(?:since|from(?=.{{4,16}} on))\s(?:the start of )?({_DAY}|{MONTH})"):
        clues.since = found[1] if found[1][-1].isdigit() or " " in found[1] else f"{found[1]} 1"
        read_day(clues.since, starts=True)
    clues.second_half = bool(
        clues.take(r"(?:since|after) the (?:all[- ]?star (?:break|game)|break|asb)|(?:second|2nd) half")
    )
    if found := clues.take(
        rf"(?:last|past|(?<=run )in(?: like| over| about)?(?: a)?) (?:{_COUNT} )?(days|weeks?|month)|this (week|month)"
    ):
        clues.days = _count(found[1] or "1") * {"d": 1, "w": 7, "m": 30}[(found[2] or found[3])[0].lower()]
    elif found := clues.take(
        rf"(?:(?<=run in )|(?<=runs in ))(?:his last )?{_COUNT} (?:straight )?(?:games|starts|outings|appearances)"
    ) or clues.take(
        rf"(?:last|past) {_COUNT}(?: (?:games|starts|outings|appearances))?(?! ?(?:years|seasons|inn|ip|ab|at))"
    ):
        clues.last = _count(found[1])


def _read_line(clues: Clues) -> None:
    """`3/28` may be a date, so it needs a word that goes with a line."""
    slashed = r"|(?:(?<=is )|(?<=went )|(?<=started )|(?<='s )|(?<=going ))[0-9]+/[0-9]+(?!/)"
    while found := clues.take(_PITCHING) or clues.take(_BATTING + slashed):
        clues.muddled |= clues.line is not None
        clues.line = sides.typed(re.sub(r"(?i)(?<=\.[0-9]{3}) [a-z ]+(?=[0-9])| in his first ", " in ", found[0]))
        clues.stretch |= bool(re.search("(?i)straight|consecutive", found[0]))
        if clues.muddled:
            return


def _read_record(clues: Clues) -> None:
    """A score is not a record."""
    if (found := re.search(r"(?<![\w.:-])[0-9]{1,3}-[0-9]{1,3}(?![\w-])", clues.text)) is None:
        return
    near = clues.text[max(found.start() - 25, 0) : found.end() + 9].lower()
    if re.search(_RECORD, near) and not re.search(_SCORE + r"|\bin the\b", re.sub(r"wins? [0-9]{2}", "", near)):
        clues.take(re.escape(found[0]))
        clues.record = "{}-{}".format(*read_record(found[0]) or ())


def _read_subject(clues: Clues) -> None:
    while found := clues.take(_SPLIT):
        split = read_split(_SLANG.get(found[0].lower(), found[0]))
        clues.muddled |= clues.split is not None and {split, clues.split} not in (
            {"home", "away"},
            {"lefties", "righties"},
            {split},
        )
        clues.split = clues.split or split
    ahead = clues.has(_AHEAD) or clues.has(rf"^\W*(?:{_MARK}) for |[0-9]{{2}} {_TOTALS}\?")
    if ahead and not clues.has(r"(?:has|hitting|batting|his|'s) (?:an? )?[0-9.]") and (found := clues.take(_MARK)):
        clues.mark = read_mark(re.sub(r"(?i)games$", "wins", found[0]) + " hr" * bool(re.fullmatch(_HOMERS, found[0])))
    while found := clues.take(_STAT):
        with suppress(UserError):
            clues.stat = clues.stat or find_stat(_SLANG.get(found[0].lower(), found[0]))
