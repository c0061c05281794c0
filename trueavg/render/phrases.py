"""Sentences and JSON that several answers share."""

from collections.abc import Callable

from stats.belief import Belief
from stats.forecast import Finish
from trueavg.baseball.stats import Stat
from trueavg.model.judgement import Judgement
from trueavg.render.card import Json
from trueavg.render.numbers import a, ago, average, count, plural, points, rate
from trueavg.sources.provenance import Provenance

TOO_UNLIKELY = "The prior almost never sees a line like that, so the model may not fit this hitter."


def writer(stat: Stat) -> Callable[[float], str]:
    return rate if stat.percent else average


def talent(stat: Stat, value: float) -> str:
    """`a .273 hitter`, or `an 18.0% strikeout rate`."""
    return f"{a(writer(stat)(value))} {stat.talent_noun or stat.name}"


def gap(stat: Stat, value: float) -> str:
    """The size of a difference in a stat's points: 12 for .012 of average, 1.2 for 1.2% of a rate."""
    return f"{points(abs(value)) / 10:.1f}" if stat.percent else str(points(abs(value)))


def gap_in_points(stat: Stat, value: float) -> str:
    size = gap(stat, value)
    return f"{size} point{'s' * (size != '1')}"


def stat_line(stat: Stat, successes: float, trials: int) -> str:
    """`10-for-20 (.500)`, or `3 homers in 40 plate appearances (7.5%)`."""
    units = count(trials, stat.unit)
    if not stat.counted:
        return f"{talent(stat, successes / trials)} in {units}" if trials else units
    text = stat.line_form.format(
        successes=successes, trials=trials, counted=count(successes, stat.counted), units=units
    )
    return f"{text} ({writer(stat)(successes / trials)})" if trials else text


def credit(source: Provenance) -> str:
    """The season, and how old its data is."""
    if source.age is None:
        return f"{source.year} season, Lahman database." if source.final else f"{source.year} season."
    return f"{source.year} season{', final' * source.final}. MLB data from {ago(source.age.seconds)}."


def caveats(*sources: Provenance) -> list[str]:
    """What a fan must be told so as not to take old data for today's."""
    notes = []
    for source in sources:
        if source.age and source.age.trouble:
            notes.append(f"{source.age.trouble}, so this is from {ago(source.age.seconds)}.")
        for year, age in source.stale:
            notes.append(f"My {year} stats for the league date from {ago(age.seconds)}: {age.trouble or 'unfinished'}.")
        if source.known_through < source.year - 1:
            why = f" ({source.reason})" if source.reason else ""
            notes.append(f"My records stop at {source.known_through}{why}, so the range is wider than usual.")
        elif source.wanted and source.wanted > source.year:
            notes.append(f"This is {source.year}, not {source.wanted}: {source.reason}.")
    return list(dict.fromkeys(notes))


def likely(belief: Belief, write: Callable[[float], str] = average) -> str:
    low, high = belief.interval()
    return f"Likely between {write(low)} and {write(high)} (95%)."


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
