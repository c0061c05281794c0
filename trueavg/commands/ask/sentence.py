"""A sentence taken apart: its clues, whom it names, and whether we can judge its topic at all."""

import re
from dataclasses import dataclass
from datetime import date

from trueavg.baseball.clubs import Club
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.commands.ask import cues
from trueavg.commands.ask.clues import GAP, Clues, clues_in
from trueavg.commands.ask.mentions import HIM, Mentions, mentions_in
from trueavg.lookup.text import plain


@dataclass(frozen=True)
class Scene:
    """What a sentence takes for granted."""

    today: date
    ours: Club | None = None
    second_half: date | None = None
    """Its first day, in the latest season."""
    in_season: bool = False


def cleaned(text: str) -> str:
    """Less mentions, links and Markdown."""
    return re.sub(r"[^\S\n]+", " ", re.sub(rf"<[^<>\s]{{1,60}}>|https?://\S+|[*_`~|{GAP}{HIM}]", " ", plain(text)))


def parsed(text: str, history: History, scene: Scene) -> tuple[Clues, Mentions]:
    clues = clues_in(text.replace("\n", " "))
    stats = clues.stat, clues.line and clues.line.stat.key, clues.mark and clues.mark.stat.key
    named = mentions_in(clues.text, history, Role.PITCHER if {"era", "whip"} & {*stats} else None, scene.ours)
    if not clues.has(cues.PAIRED):  # A stranger's name doesn't hide a player's, nor does an old-timer's.
        named.players = [him for him in named.players if him.listed and him.sure] or named.players
        named.players = [him for him in named.players if not him.retired] or named.players
    return clues, named


def unjudged(clues: Clues, named: Mentions) -> str | None:
    """A topic that we have no model for, unless the sentence also has a figure or a stat that we do."""
    us = bool(named.clubs) or clues.has(cues.OURS)
    if not named.players and us and clues.split and not clues.line:
        return "a team's splits"
    if len(named.players) == 1 and (us or clues.line) and clues.has(cues.OPPONENT) and not clues.split:
        return "a record against one team" if us else "a record against a pitcher whom we don't know"
    if not named.players and named.clubs and clues.has(cues.OURS) and clues.has(cues.OPPONENT):
        return "a record against one team"
    if clues.line or clues.mark or (clues.stat and named.players):
        return None
    topics = (topic for topic, words in cues.UNJUDGED.items() if clues.has(rf"\b(?:{words})\b"))
    spared = ("a team's hitting or pitching alone",) if named.players else ("the playoffs",) if clues.record else ()
    return next((topic for topic in topics if topic not in spared), None)
