"""Which command a sentence means. The kind of question follows from what it holds, and nothing is guessed."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from trueavg.baseball.history import History
from trueavg.baseball.marks import Kind
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import ERA, WINS
from trueavg.commands.ask.clues import GAP, Clues, clues_in
from trueavg.commands.ask.mentions import Mention, Mentions, mentions_in
from trueavg.lookup.text import MAX_PASTED

_RECENT_DAYS, _MOST_SENTENCES = 14, 8
_DOUBT = (
    r"\b(?:real(?:ly)?|legit\w*|washed|cooked|fluke?y?|mirage|luck\w*|unlucky|sustain\w*|regress\w*"
    r"|frauds?|fake|overrated"
    r"|who he is|shelled|too much|underrated"
    r"|keeps? (?:this|it|that) up|trust|believe|buy\w*|sell\w*|worr\w+|concern\w*|breakout"
    r"|broken|toast|finished"
    r"|slump\w*|actually|(?:this|that|any|how|so|still) (?:good|bad|elite|hot|cold)|elite|(?:an|the) ace"
    r"|true talent|declin\w+"
    r"|sucks?|stinks?|trash|bum|on fire|raking|small sample|a problem|(?:will|won'?t|can'?t|can|gonna) (?:it "
    r"|this )?last|hold up|contenders?|pretenders?|bounce back)\b"
    r"|^\W*(?:is|are|was|were)\b.{1,30}\b(?:good|bad|done|back)\b|\b(?:is|'s) (?:done|back)\W*$"
)
_UNSUPPORTED = (
    r"\b(?:rbis?|steals?|stolen|saves|war|playoffs?|postseason|world series|division|mvp|cy young|traded?"
    r"|contract|injur\w+|il)\b"
)
_OPENING = r"\b(?:open\w*|start\w*|beg[ia]n|so far|(?:this|the) (?:season|year)|out of the gate)\b"
_LATELY = (
    r"\b(?:late(?:ly)?|recent(?:ly)?|right now|rn|slump|tonight|today|yesterday|last night|weekend|series"
    r"|stretch|streak|skid|went|homestand|trip)\b"
)
_PAIRED = r"\b(?:or|vs|v|versus|better|worse|than|over|compare\w*|against|off|facing|faces?|owns?|matchup)\b|>"
_SHOPPING = r"\$|\b(?:sale|store|bucks|dollars|deal|price|tickets?|beers?|hats?|dogs?|pay|paid|buy|bought)\b"
_WHO = r"\b(?:who|what|whos|which|any|hottest|coldest|best)\b"
_HOT, _COLD = (
    r"\b(?:hot|hottest|raking|on fire|heater|mashing)\b(?! dog)",
    r"\b(?:cold|coldest|slump\w*|slow starts?|struggling)\b",
)
_LIVE = (
    r"\bwho(?:'?s| is| do we have| we got)? (?:up|due up|batting|hitting|pitching|at bat|at the plate|on deck"
    r"|on the mound|coming up)\b|\b(?:happening|going on) in\b"
)


@dataclass(frozen=True)
class Meaning:
    command: str
    options: dict[str, Any]

    @property
    def shown(self) -> dict[str, Any]:
        return {k: v.shown if isinstance(v, Mention) else v for k, v in self.options.items() if v is not None}

    @property
    def entered(self) -> dict[str, Any]:
        return {k: v.entered if isinstance(v, Mention) else v for k, v in self.options.items()}

    @property
    def written(self) -> str:
        return " ".join([f"/{self.command}", *(f"{name}:{value}" for name, value in self.shown.items())])


def _meaning(command: str, **options: Any) -> list[Meaning]:
    return [Meaning(command, options)]


def meanings(text: str, history: History) -> list[Meaning]:
    """A short message is read whole. Failing that, each sentence that may hold a claim is read alone."""
    text = re.sub(rf"<[^<>\s]{{1,60}}>|https?://\S+|[*_`~|{GAP}]", " ", unicodedata.normalize("NFKC", text))
    text = re.sub(r"[^\S\n]+", " ", re.sub("[‐-―−]", "-", re.sub("[‘’]", "'", text)))
    if len(text) <= MAX_PASTED and (found := _read(text.replace("\n", " "), history)):
        return found
    sentences = [
        each[:MAX_PASTED] for each in re.split(r"(?<=[.?!])\s+(?![a-z0-9])|\n", text) if each != text[: MAX_PASTED + 1]
    ]
    likely = [
        each for each in sentences if re.search(rf"[0-9?]|{_DOUBT}|\b(?:vs|or|lefties|righties|risp)\b", each.lower())
    ]
    ranked = sorted(dict.fromkeys(likely), key=lambda each: not re.search(rf"[0-9][- ]for|{_DOUBT}", each.lower()))
    return list({m.written: m for each in ranked[:_MOST_SENTENCES] for m in _read(each, history)}.values())


def _read(text: str, history: History) -> list[Meaning]:
    clues = clues_in(text)
    if clues.muddled:
        return []
    stats = clues.stat, clues.line and clues.line.stat.key, clues.mark and clues.mark.stat.key
    named = mentions_in(clues.text, history, Role.PITCHER if {"era", "whip"} & {*stats} else None)
    if clues.has(_UNSUPPORTED) and not (clues.line or clues.mark or clues.record):
        return []
    if len(named.players) == 2:
        return _pair(clues, named)
    if len(named.players) == 1:
        return _one(clues, named, named.players[0])
    return [] if named.players else _nobody(clues, named)


def _pair(clues: Clues, named: Mentions) -> list[Meaning]:
    one, other = named.players
    if not clues.has(_PAIRED):
        return []
    season = one.year if one.year == other.year else None
    for him in (him for him in named.players if him.year != season):
        him.shown, him.entered = f"{him.shown} {him.year}", f"{him.entered} {him.year}"
    batter, pitcher = sorted(named.players, key=lambda him: (him.role is Role.PITCHER, him.two_way))
    matchup = _meaning("matchup", batter=batter, pitcher=pitcher, season=season, line=clues.line and clues.line.key)
    compare = _meaning("compare", first=one, second=other, stat=clues.stat, season=season)
    facing = clues.line is not None or clues.has(r"\b(?:against|off|facing|faces?|owns?|matchup)\b")
    if one.role is other.role:
        return matchup if facing and pitcher.two_way else [] if clues.line or clues.split else compare
    return compare if batter.two_way and not facing and not clues.has(r"\bv(?:s|ersus)?\b") else matchup


def _one(clues: Clues, named: Mentions, him: Mention) -> list[Meaning]:
    line, stat = (
        clues.line,
        None if clues.stat == ERA.key and him.role is Role.PITCHER and him.entered[0] == "#" else clues.stat,
    )
    if (named.clubs or line) and clues.has(r"\b(?:vs|against|versus|owns?)\b") and not clues.split:
        return []  # A team, or a pitcher whom we don't know.
    if clues.split:
        return _meaning(
            "split", name=him, split=clues.split, stat=None if line else stat, season=him.year, line=line and line.key
        )
    if clues.mark and clues.mark.stat is not WINS:
        roles = [role.value for role in Role] if him.two_way and clues.mark.stat.key == "k" else [None]
        return [
            m for role in roles for m in _meaning("odds", who=him, target=clues.mark.key, season=him.year, role=role)
        ]
    if line:
        streak = _meaning("player", name=him, season=him.year, streak=line.key)
        if clues.stretch or clues.since or clues.last or clues.days or clues.has(_LATELY):
            return streak
        if line.stat is ERA:
            return _meaning("player", name=him, season=him.year)
        whole = _meaning("player", name=him, season=him.year, hits=line.successes, at_bats=line.trials)
        return whole if clues.has(_OPENING) else whole + streak
    bare = not [word for word in named.rest if word not in ("?", "!", ",", "'s", GAP)]
    quoted = clues.has(r"(?<![0-9])[0-9]?\.[0-9]{2,3}\b")
    if clues.since or clues.last or clues.has(_DOUBT) or bare or quoted or (clues.stat and clues.has(r"\?")):
        return _meaning(
            "player", name=him, stat=stat, season=him.year, since=clues.since, last=None if clues.since else clues.last
        )
    return []


def _nobody(clues: Clues, named: Mentions) -> list[Meaning]:
    if clues.line and clues.has(_SHOPPING):
        return []
    if (line := clues.line) and line.stat is ERA:
        return _meaning("player", name=line.key)
    if line and clues.mark and clues.mark.kind is Kind.RATE:
        return _meaning("odds", who=line.key, target=clues.mark.key)
    if line:
        return _meaning("trueavg", hits=line.successes, at_bats=line.trials)
    teams, year = [club.nickname for club in named.clubs], named.years[0] if named.years else None
    wins = clues.mark.size if clues.mark and clues.mark.stat is WINS else None
    if clues.record:
        return _meaning("team", team=teams[0] if len(teams) == 1 else clues.record, wins=wins)
    if clues.has(_LIVE):
        return [m for team in teams[:2] for m in _meaning("live", team=team)]
    if clues.has(_WHO) and (clues.has(_HOT) or clues.has(_COLD)) and len(teams) < 2:
        role = (
            "pitcher" if clues.has(r"\b(?:pitchers?|starters|arms)\b") else "team" if clues.has(r"\bteams\b") else None
        )
        days = (
            None
            if role == "team"
            else clues.days or (_RECENT_DAYS if clues.has(r"\b(?:late(?:ly)?|recently|right now|rn)\b") else None)
        )
        view = "cold" if clues.has(_COLD) else None
        return _meaning(
            "hot", view=view, team=teams[0] if teams else None, stat=clues.stat, season=year, role=role, days=days
        )
    if wins or clues.has(_DOUBT):
        return [m for team in teams[:2] for m in _meaning("team", team=team, season=year, wins=wins)]
    return []
