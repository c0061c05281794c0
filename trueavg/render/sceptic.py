"""The words for the sceptic's two lines."""

from trueavg.baseball.stats import Stat
from trueavg.model.sceptic import Patience, Precedent
from trueavg.render import numbers as n
from trueavg.render.card import Item, Json
from trueavg.render.phrases import units, writer

CREDIT = " Past starts: Retrosheet."


def precedent_line(precedent: Precedent) -> Item:
    how = "this hot" if precedent.average >= 0.300 else "this cold" if precedent.average <= 0.210 else "this way"
    return Item(
        "What happened before:",
        f"since {precedent.first_season}, {precedent.alike:,} hitters started about {how}. "
        f"They hit {n.average(precedent.later_average)} the rest of the way.",
    )


def patience_line(stat: Stat, patience: Patience, final: bool = False) -> Item:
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
        text = f"after another {units(stat, patience.trials)} at {pace}, we'd be 90% sure that {claim}."
    else:
        text = f"now. We're already 90% sure that {claim}."
    return Item("When to believe it:", text)


def notice(precedent: Precedent | None) -> str:
    if precedent is None:
        return ""
    years = f"{precedent.first_season}–{precedent.last_season}"
    return f"Past starts are of about {precedent.at_bats} at-bats, {years}. {precedent.notice}"


def json(precedent: Precedent | None, patience: Patience | None) -> Json:
    return {
        "past_starts": precedent and {"hitters": precedent.alike, "later_average": precedent.later_average},
        "believe": patience and {"mark": patience.mark, "above": patience.above, "after": patience.trials},
    }
