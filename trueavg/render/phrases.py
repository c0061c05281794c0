"""Sentences and JSON that several answers share."""

from collections.abc import Callable

from stats.belief import Belief
from stats.forecast import Finish
from trueavg.baseball.box import Box, Column, plate_appearances
from trueavg.baseball.extras import MinorLine
from trueavg.baseball.names import words
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG, Stat
from trueavg.model.judgement import Judgement
from trueavg.model.outlook import Outlook
from trueavg.render.card import Json
from trueavg.render.numbers import a, ago, average, count, decimal, innings, plural, rate
from trueavg.sources.provenance import Provenance

TOO_UNLIKELY = "Hitters almost never have a line like that, so our model may not fit him."


def writer(stat: Stat) -> Callable[[float], str]:
    return {"average": average, "percent": rate, "decimal": decimal}[stat.form]


def units(stat: Stat, trials: int) -> str:
    """`20 at-bats`, or `24.1 innings`."""
    return f"{innings(trials)} inning{'s' * (trials != 3)}" if stat.per_out else count(trials, stat.unit)


def talent(stat: Stat, value: float) -> str:
    """`a .273 hitter`, or `an 18.0% strikeout rate`."""
    return f"{a(writer(stat)(value))} {stat.talent_noun or stat.name}"


def true_talent(stat: Stat, value: float) -> str:
    """`a true .273 hitter`, or `a true 18.0% strikeout rate`."""
    return f"a true {writer(stat)(value)} {stat.talent_noun or stat.name}"


def change(stat: Stat, value: float) -> str:
    """A difference, in the stat's own form: +.012, or −1.2%."""
    return f"{'−' if value < 0 and writer(stat)(-value) != writer(stat)(0) else '+'}{writer(stat)(abs(value))}"


def stat_line(stat: Stat, successes: float, trials: int) -> str:
    """`10-for-20 (.500)`, or `3 homers in 40 plate appearances (7.5%)`."""
    size, figure = units(stat, trials), stat.of_line(successes, trials)
    if not stat.counted:
        return size if figure is None else f"{talent(stat, figure)} in {size}"
    text = stat.line_form.format(successes=successes, trials=trials, counted=count(successes, stat.counted), units=size)
    return text if figure is None else f"{text} ({writer(stat)(figure)})"


def brief_line(stat: Stat, successes: float, trials: int) -> str:
    """`10-for-20 (.500)`, or `7.5% in 40 PA`."""
    if stat.talent_noun or (figure := stat.of_line(successes, trials)) is None:
        return stat_line(stat, successes, trials)
    return f"{writer(stat)(figure)} in {brief_units(stat, trials)}"


def standing_line(stat: Stat, successes: float, trials: int) -> str:
    return f"He is {'at ' * (not stat.talent_noun)}{brief_line(stat, successes, trials)}."


def brief_units(stat: Stat, trials: int) -> str:
    letters = "BF" if stat.unit == "batter" else "".join(word[0] for word in words(stat.unit)).upper()
    return f"{innings(trials)} IP" if stat.per_out else f"{trials:,} {letters}"


def minor_line(year: int, line: MinorLine) -> str:
    level, size = "Triple-A" if line.triple_a else "Double-A", count(line.plate_appearances, "plate appearance")
    return f"He hit {average(line.rates[0])} at {level} in {year}, in {size}."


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


def finish_line(finish: Finish, stat: Stat = AVG) -> str:
    write = writer(stat)
    if not finish.remaining:
        return f"With no {plural(stat.unit)} to go, he finishes at {write(finish.mean)}."
    low, high = finish.interval()
    return (
        f"With {units(stat, finish.remaining)} to go, he finishes near {write(finish.mean)} "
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
        "role": judgement.stat.role,
        "stat": judgement.stat.key,
        "hits": judgement.hits,
        "at_bats": judgement.at_bats,
        **(pitching_json(judgement.box) if judgement.stat.role is Role.PITCHER else {}),
        "successes": judgement.successes,
        "trials": judgement.trials,
        "observed": judgement.observed,
        "expected": judgement.expected.mean,
        **belief_json(judgement.believed),
        **source_json(source),
    }


def pitching_json(box: Box) -> Json:
    return {
        "batters_faced": int(plate_appearances(box)),
        "outs": int(box[Column.OUTS]),
        "earned_runs": int(box[Column.ER]),
    }


def finish_json(finish: Finish | Outlook | None) -> Json | None:
    if finish is None:
        return None
    low, high = finish.interval()
    return {"remaining": finish.remaining, "estimate": finish.mean, "low": low, "high": high}
