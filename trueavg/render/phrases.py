"""Sentences and JSON that several answers share."""

from collections.abc import Callable

from stats.belief import Belief
from stats.forecast import Finish
from trueavg.baseball.names import words
from trueavg.baseball.stats import Stat
from trueavg.model.judgement import Judgement
from trueavg.render.card import Json
from trueavg.render.numbers import a, ago, average, count, plural, rate
from trueavg.sources.provenance import Provenance

TOO_UNLIKELY = "Hitters almost never have a line like that, so our model may not fit him."


def writer(stat: Stat) -> Callable[[float], str]:
    return rate if stat.percent else average


def talent(stat: Stat, value: float) -> str:
    """`a .273 hitter`, or `an 18.0% strikeout rate`."""
    return f"{a(writer(stat)(value))} {stat.talent_noun or stat.name}"


def true_talent(stat: Stat, value: float) -> str:
    """`a true .273 hitter`, or `a true 18.0% strikeout rate`."""
    return f"a true {writer(stat)(value)} {stat.talent_noun or stat.name}"


def change(stat: Stat, value: float) -> str:
    """A difference, in the stat's own form: +.012, or −1.2%."""
    return f"{'−' if value < 0 else '+'}{writer(stat)(abs(value))}"


def stat_line(stat: Stat, successes: float, trials: int) -> str:
    """`10-for-20 (.500)`, or `3 homers in 40 plate appearances (7.5%)`."""
    units = count(trials, stat.unit)
    if not stat.counted:
        return f"{talent(stat, successes / trials)} in {units}" if trials else units
    text = stat.line_form.format(
        successes=successes, trials=trials, counted=count(successes, stat.counted), units=units
    )
    return f"{text} ({writer(stat)(successes / trials)})" if trials else text


def brief_line(stat: Stat, successes: float, trials: int) -> str:
    """`10-for-20 (.500)`, or `7.5% in 40 PA`."""
    if stat.from_typed_line or not trials:
        return stat_line(stat, successes, trials)
    return f"{writer(stat)(successes / trials)} in {trials:,} {unit_letters(stat)}"


def standing_line(stat: Stat, successes: float, trials: int) -> str:
    return f"He is {'at ' * (not stat.from_typed_line)}{brief_line(stat, successes, trials)}."


def unit_letters(stat: Stat) -> str:
    return "".join(word[0] for word in words(stat.unit)).upper()


def credit(source: Provenance) -> str:
    """The season, and how old its data is."""
    if source.upcoming:
        return f"Before the {source.year} season, from records through {source.known_through}."
    if source.age is None:
        return f"{source.year} season, Lahman database." if source.final else f"{source.year} season."
    return f"{source.year} season{', final' * source.final}. MLB data from {ago(source.age.seconds)}."


def footer(*sources: Provenance) -> str:
    return " ".join([*dict.fromkeys(map(credit, sources)), *caveats(*sources)])


def caveats(*sources: Provenance) -> list[str]:
    """What a fan must be told so as not to take old data for today's."""
    notes = []
    for source in sources:
        if source.age and source.age.trouble:
            notes.append(f"{source.age.trouble}, so this is from {ago(source.age.seconds)}.")
        for year, age in source.stale:
            notes.append(
                f"Our {year} stats for the league date from {ago(age.seconds)}: {age.trouble or 'unfinished'}."
            )
        if source.known_through < source.year - 1:
            why = f" ({source.reason})" if source.reason else ""
            notes.append(f"Our records stop at {source.known_through}{why}, so the range is wider than usual.")
        elif source.wanted and source.wanted > source.year:
            notes.append(f"This is {source.year}, not {source.wanted}: {source.reason}.")
    return list(dict.fromkeys(notes))


def likely(belief: Belief, write: Callable[[float], str] = average) -> str:
    low, high = belief.interval()
    return f"Likely {write(low)} to {write(high)}."


def finish_line(finish: Finish, write: Callable[[float], str] = average, unit: str = "at-bat") -> str:
    if not finish.remaining:
        return f"With no {plural(unit)} to go, he finishes at {write(finish.mean)}."
    low, high = finish.interval()
    return (
        f"With {count(finish.remaining, unit)} to go, he finishes near {write(finish.mean)} "
        f"({write(low)} to {write(high)})."
    )


def belief_json(belief: Belief) -> Json:
    low, high = belief.interval()
    return {"estimate": belief.mean, "low": low, "high": high}


def source_json(source: Provenance) -> Json:
    return {
        "final": source.final,
        "data_age_seconds": source.age and source.age.seconds,
        "history_through": source.known_through,
        "notes": caveats(source),
    }


def judgement_json(judgement: Judgement, source: Provenance) -> Json:
    who = judgement.who
    return {
        "name": who.name,
        "lahman_id": who.lahman_id,
        "mlbam_id": who.mlb_id,
        "team": who.team,
        "season": judgement.year,
        "stat": judgement.stat.key,
        "hits": judgement.hits,
        "at_bats": judgement.at_bats,
        "successes": judgement.successes,
        "trials": judgement.trials,
        "observed": judgement.observed,
        "expected": judgement.expected.mean,
        **belief_json(judgement.believed),
        **source_json(source),
    }


def finish_json(finish: Finish | None) -> Json | None:
    if finish is None:
        return None
    low, high = finish.interval()
    return {"remaining": finish.remaining, "estimate": finish.mean, "low": low, "high": high}
