"""Which command a sentence means. The kind of question follows from what it holds, and nothing is guessed."""

import re
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from trueavg.baseball.history import History
from trueavg.baseball.marks import Kind
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import ERA, WINS, WOBA
from trueavg.commands.ask import cues
from trueavg.commands.ask.clues import GAP, Clues
from trueavg.commands.ask.mentions import HIM, Mention, Mentions
from trueavg.commands.ask.sentence import Scene, cleaned, parsed, unjudged
from trueavg.errors import quoted
from trueavg.lookup.text import MAX_PASTED

_RECENT_DAYS, _MOST_SENTENCES = 14, 8
_RECENT_GAMES = {Role.HITTER: 15, Role.PITCHER: 5}
_EVENTS = {"hr": "homer", "k": "strikeout", "obp": "on_base"}


@dataclass(frozen=True)
class Meaning:
    command: str
    options: dict[str, Any]
    dropped: str | None = None
    """A part of the season that was asked about, where the answer is for the whole."""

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


def meanings(text: str, history: History, scene: Scene) -> list[Meaning]:
    """A short message is read whole. Failing that, each sentence that may hold a claim is read alone."""
    text = cleaned(text)
    if len(text) <= MAX_PASTED and (found := _read(*parsed(text, history, scene), scene)):
        return found
    parts = re.split(r"(?<=[.?!])\s+(?![a-z0-9])|\n", text)
    sentences = dict.fromkeys(each[:MAX_PASTED] for each in parts if each != text[: MAX_PASTED + 1])
    hints = (rf"[0-9][- ]for|{cues.DOUBT}", rf"[0-9?]|{cues.JUDGEMENT}|\b(?:vs|or|lefties|righties|risp)\b")
    likely = dict.fromkeys(each for hint in hints for each in sentences if re.search(hint, each.lower()))
    read = (_read(*parsed(each, history, scene), scene) for each in list(likely)[:_MOST_SENTENCES])
    return list({meaning.written: meaning for each in read for meaning in each}.values())


def nearest(text: str, history: History, scene: Scene) -> tuple[str | None, list[Meaning]]:
    """For a message with no meaning: what it is about, if that is something we don't judge, and what we can offer."""
    clues, named = parsed(cleaned(text)[:MAX_PASTED], history, scene)
    if not (topic := unjudged(clues, named)) and clues.has(cues.NEWS):
        return None, []
    players = (him for him in named.players if him.listed and him.sure)
    offers = [Meaning("player", {"name": him, "season": him.year}) for him in players]
    clubs = named.clubs or (
        [scene.ours] if scene.ours and not offers and clues.has(rf"{cues.OURS}|\b(?:our|this)\b") else []
    )
    return topic, offers + [Meaning("team", {"team": club.nickname}) for club in clubs if topic]


def _read(clues: Clues, named: Mentions, scene: Scene) -> list[Meaning]:
    if clues.muddled or unjudged(clues, named):
        return []
    if len(named.players) == 2:
        return _pair(clues, named)
    if len(named.players) == 1:
        return _one(clues, named, named.players[0], scene)
    return [] if named.players else _nobody(clues, named, scene)


def _pair(clues: Clues, named: Mentions) -> list[Meaning]:
    one, other = named.players
    if not clues.has(cues.PAIRED):
        return []
    season = one.year if one.year == other.year else None
    for him in (him for him in named.players if him.year != season):
        him.shown, him.entered = f"{him.shown} {him.year}", f"{him.entered} {him.year}"
    batter, pitcher = sorted(named.players, key=lambda him: (him.role is Role.PITCHER, him.two_way))
    matchup = _meaning(
        "matchup",
        batter=batter,
        pitcher=pitcher,
        season=season,
        line=clues.line and clues.line.key,
        event=_EVENTS.get(clues.stat or ""),
    )
    compare = _meaning("compare", first=one, second=other, stat=clues.stat or _all_round(clues, one), season=season)
    facing = clues.line is not None or clues.has(r"\b(?:against|off|facing|faces?|owns?|matchup)\b")
    if one.role is other.role:
        return matchup if facing and pitcher.two_way else [] if clues.line or clues.split else compare
    return compare if batter.two_way and not facing and not clues.has(r"\bv(?:s|ersus)?\b") else matchup


def _one(clues: Clues, named: Mentions, him: Mention, scene: Scene) -> list[Meaning]:
    line, stat = (
        clues.line,
        None if clues.stat == ERA.key and him.role is Role.PITCHER and him.entered[0] == "#" else clues.stat,
    )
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
        if clues.stretch or clues.period or clues.has(cues.LATELY):
            return streak
        if line.stat is ERA:
            return _meaning("player", name=him, season=him.year)
        whole = _meaning("player", name=him, season=him.year, hits=line.successes, at_bats=line.trials)
        return whole if clues.has(cues.OPENING) else whole + streak
    bare = not [word for word in named.rest if word not in ("?", "!", ",", "'s", GAP, HIM)]
    figure = clues.has(r"(?<![0-9])[0-9]?\.[0-9]{2,3}\b")
    since, current = clues.since, scene.in_season and not him.year
    first = scene.today - timedelta(days=clues.days - 1) if clues.days and current else None
    if clues.second_half and not him.year and scene.second_half and scene.second_half <= scene.today:
        first = scene.second_half
    since = since or (f"{first:%b} {first.day}" if first else None)
    opinion = _opinion(clues) or (clues.stat and clues.has(rf"\?|{cues.HABIT}"))
    said = him.sure and named.has(cues.SAID_OF_HIM) and not clues.has(cues.NEWS)
    if not (clues.period or opinion or figure or (said and him.listed) or (bare and him.listed and him.sure)):
        return []
    stat = stat or _all_round(clues, him)
    last = clues.last or (_RECENT_GAMES[him.role] if current and clues.has(cues.RECENTLY) else None)
    options = {"name": him, "stat": stat, "season": him.year, "since": since, "last": None if since else last}
    return [Meaning("player", options, None if since or last else _dropped(clues))]


def _opinion(clues: Clues) -> bool:
    return clues.has(cues.DOUBT) or clues.has(cues.JUDGEMENT)


def _dropped(clues: Clues) -> str | None:
    if found := re.search(cues.NARROWER, clues.text, re.IGNORECASE):
        return quoted(found[0])
    return "that stretch" if clues.period else None


def _all_round(clues: Clues, him: Mention) -> str | None:
    return WOBA.key if him.role is Role.HITTER and clues.has(cues.ALL_ROUND) else None


def _nobody(clues: Clues, named: Mentions, scene: Scene) -> list[Meaning]:
    if clues.line and clues.has(cues.SHOPPING):
        return []
    if (line := clues.line) and line.stat is ERA:
        return _meaning("player", name=line.key)
    if line and clues.mark and clues.mark.kind is Kind.RATE:
        return _meaning("odds", who=line.key, target=clues.mark.key)
    if line:
        return _meaning("trueavg", hits=line.successes, at_bats=line.trials)
    teams, year = [club.nickname for club in named.clubs], named.years[0] if named.years else None
    if not teams and scene.ours and clues.has(cues.OURS):
        teams = [scene.ours.nickname]
    wins = clues.mark.size if clues.mark and clues.mark.stat is WINS else None
    if clues.record:
        its_own = len(teams) == 1 and (named.clubs or clues.last or clues.since or clues.days)  # A stretch is no start.
        options = {"team": teams[0] if its_own else clues.record, "wins": wins}
        return [Meaning("team", options, _dropped(clues) if its_own else None)]
    if clues.has(cues.LIVE):
        return [m for team in teams[:2] for m in _meaning("live", team=team)]
    if clues.has(cues.WHO) and (clues.has(cues.HOT) or clues.has(cues.COLD)) and len(teams) < 2:
        role = (
            "pitcher" if clues.has(r"\b(?:pitchers?|starters|arms)\b") else "team" if clues.has(r"\bteams\b") else None
        )
        days = (
            None
            if role == "team"
            else clues.days or (_RECENT_DAYS if clues.has(r"\b(?:late(?:ly)?|recently|right now|rn)\b") else None)
        )
        view = "cold" if clues.has(cues.COLD) else None
        return _meaning(
            "hot", view=view, team=teams[0] if teams else None, stat=clues.stat, season=year, role=role, days=days
        )
    if wins or (_opinion(clues) and (named.clubs or clues.has(cues.US_JUDGED))):
        return [Meaning("team", {"team": team, "season": year, "wins": wins}, _dropped(clues)) for team in teams[:2]]
    return []
