"""The words for the sceptic's two lines."""

from trueavg.baseball.stats import Stat
from trueavg.model.sceptic import Patience, Precedent
from trueavg.options import Question
from trueavg.render import numbers as n
from trueavg.render.card import Card, Item, Json, Link
from trueavg.render.phrases import writer

CREDIT = " Past starts: Retrosheet."


def button(question: Question, trials: int) -> list[Link]:
    return [Link("When to believe it", question, "sceptic")] if trials else []


def precedent_line(precedent: Precedent) -> Item:
    how = "this hot" if precedent.average >= 0.300 else "this cold" if precedent.average <= 0.210 else "this way"
    return Item(
        "What happened before:",
        f"since {precedent.first_season}, {precedent.hitters:,} hitters started about {how}. "
        f"They hit {n.average(precedent.later_average)} the rest of the way.",
    )


def _patience_line(stat: Stat, patience: Patience, final: bool) -> Item:
    write = writer(stat)
    claim = f"his true {stat.name} is {'above' if patience.above else 'below'} {write(patience.mark)}"
    if stat.talent_noun and patience.above:
        claim = f"he's a true {write(patience.mark)} {stat.talent_noun}"
    pace = f"{n.a(write(patience.pace))} pace"
    if final:
        text = f"the season is over, and we put the chance that {claim} at {n.percent(patience.chance)}."
    elif write(patience.pace) == write(patience.mark):
        text = f"{pace} is just what we expected, so there is nothing to wait for."
    elif patience.trials is None:
        text = f"to be 90% sure that {claim} we need more. {n.capital(pace)} never gets there, even in a career."
    elif patience.trials:
        more = f"{patience.trials:,} more {stat.unit if patience.trials == 1 else n.plural(stat.unit)}"
        text = f"after {more} at {pace}, we'd be 90% sure that {claim}."
    else:
        text = f"now. We're already 90% sure that {claim}."
    return Item("When to believe it:", text)


def card(stat: Stat, precedent: Precedent | None, patience: Patience | None, final: bool = False) -> Card:
    lines: list[str | Item] = [_patience_line(stat, patience, final) if patience else "He hasn't batted yet."]
    if precedent is None:
        return Card("Should you believe it?", tuple(lines))
    about = f"Starts of about {precedent.at_bats} at-bats, {precedent.first_season}–{precedent.last_season}."
    return Card("Should you believe it?", (precedent_line(precedent), *lines), f"{about} {precedent.notice}")


def json(precedent: Precedent | None, patience: Patience | None) -> Json:
    return {
        "past_starts": precedent and {"hitters": precedent.hitters, "later_average": precedent.later_average},
        "believe": patience and {"mark": patience.mark, "above": patience.above, "after": patience.trials},
    }
