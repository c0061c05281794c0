"""The words for /player."""

from msgspec import structs

from trueavg.baseball.box import Column, hits_and_at_bats
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import ERA, SLASH_LINES
from trueavg.commands.player.explanation import Explanation
from trueavg.commands.player.question import Player
from trueavg.commands.player.result import PlayerAnswer
from trueavg.model.games import Games
from trueavg.model.standing import Standing
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Card, Item, Json, Link, Text
from trueavg.render.charts import Course, Curve, Curves
from trueavg.render.phrases import writer

_TIERS = {
    0.95: "Elite",
    0.8: "Very good",
    0.6: "Above average",
    0.4: "About average",
    0.15: "Below average",
    0: "Well below average",
}
"""By the share of regulars whom he beats."""


def main(answer: PlayerAnswer) -> Card:
    j, question = answer.judgement, answer.question
    write, title = writer(j.stat), _title(answer)
    lines: list[Text] = [
        phrases.likely(j.believed, write),
        *(_stretch(answer) or [_verdict(answer)]),
        *_afterwards(answer),
    ]
    extras: list[Text] = [phrases.finish_line(answer.finish, j.stat)] if answer.finish else []
    extras += [*_how_often(answer), _verdict(answer)] if answer.stretch else []
    extras += [phrases.TOO_UNLIKELY] * answer.too_unlikely + [*_slash_line(answer), _rank(answer)]
    if ahead := answer.next_season:
        extras.insert(-1, Item(f"For {ahead[0]}", f"we expect {write(ahead[1].mean)}."))

    buttons = [Link("Why", question, "why"), Link("Show the math", question, "math")]
    if answer.has_games and not answer.games:
        buttons.append(Link("Game by game", structs.replace(question, by_game=True, live=None)))
    if answer.subject.two_way and not answer.typed:
        other = j.stat.role.other
        buttons.append(Link(f"His {other.group}", Player(j.who.key, j.year, role=other.value)))
    footer = [phrases.footer(answer.source)]
    if answer.typed:
        footer = [f"Your line, for {j.year}.", *phrases.caveats(answer.source)]
    if answer.retired:
        footer.append(f"We have no later {'at-bats' if j.stat.role is Role.HITTER else 'innings'} for him.")
    if answer.games and not answer.games.league_known:
        footer.append("MLB couldn't give us the league on that date, so we used the season before's.")
    summary = f"{title}. {phrases.likely(j.believed, write)}"
    chart = _course(answer, answer.games, summary) if answer.games else _curves(answer, summary)
    return Card(title, tuple(lines), " ".join(footer), chart, tuple(buttons), question, extras=tuple(extras))


def _title(answer: PlayerAnswer) -> str:
    j, write = answer.judgement, writer(answer.judgement.stat)
    when = f"in {j.year}"
    if answer.games and answer.games.through:
        when = f"through {n.day(answer.games.through)} of {j.year}"
    if j.observed is None and j.stat is ERA and j.box[Column.G] > 0:
        return f"{j.who.name}: {j.box[Column.ER]} ER without an out {when}, {phrases.true_talent(ERA, j.believed.mean)}"
    if j.observed is None:
        return (
            f"{j.who.name}: no {n.plural(j.stat.unit)} {when}, and we expect {phrases.talent(j.stat, j.believed.mean)}"
        )
    line = n.line(j.hits, j.at_bats) if answer.typed else write(j.observed)
    return f"{j.who.name}: {line} {when}, {phrases.true_talent(j.stat, j.believed.mean)}"


def _tier(place: Standing) -> str:
    return next(name for least, name in _TIERS.items() if place.share_beaten >= least)


def _verdict(answer: PlayerAnswer) -> Item:
    """What he is, and only then what was luck. One stat must not pass for the whole player."""
    j, beaten, write = answer.judgement, answer.standing.share_beaten, writer(answer.judgement.stat)
    tier, overall = _tier(answer.standing), answer.all_round
    if j.observed is None:
        return Item(tier, f"for {j.stat.name}.")
    if overall and overall.share_beaten > beaten and _tier(overall) != tier:
        tier = f"{_tier(overall)} all-round. In this stat, {tier.lower()}"
    elif overall:
        tier += " in this stat"
    good = beaten >= 0.6
    luck = {1: "and lucky too" if good else "and flattered by luck", -1: "but unlucky" if good else "and unlucky too"}
    line = f"he went {n.line(j.hits, j.at_bats)}" if j.stat.talent_noun else f"his {phrases.units(j.stat, j.trials)}"
    return Item(
        f"{tier}, {luck.get(answer.luck, 'and no fluke')}.", f"We expected {write(j.expected.mean)} before {line}."
    )


def _rank(answer: PlayerAnswer) -> str:
    place, overall = answer.standing, answer.all_round
    text = f"{'Ranks' if place.regular else 'Would rank'} {n.ordinal(place.rank)} of {place.size} {place.peers}"
    return f"{text} in this, {n.ordinal(overall.rank)} all-round." if overall else f"{text}."


def _slash_line(answer: PlayerAnswer) -> list[str]:
    if (lines := answer.slash_lines) is None:
        return []
    stats, names = SLASH_LINES[answer.subject.role], "ERA/WHIP/K: " * (answer.subject.role is Role.PITCHER)
    so_far, believed = ("/".join(writer(stat)(x) for stat, x in zip(stats, line or (), strict=False)) for line in lines)
    return [f"{names}{so_far} → true {believed}" if so_far else f"{names}{believed} expected."]


def _stretch(answer: PlayerAnswer) -> list[Item]:
    if (stretch := answer.stretch) is None:
        return []
    stat, write = stretch.stat, writer(stretch.stat)
    start, end = write(stretch.before), write(answer.judgement.believed.mean)
    effect = f"left him at {end}" if start == end else f"moved him from {start} to {end}"
    if stretch.backwards and start != end:
        effect += ", because strikeouts, walks and homers count for more"
    head = {None: "That stretch", 1: "Last game"}.get(stretch.games, f"Last {stretch.games} games")
    head = f"Since {n.day(stretch.since)}" if stretch.since else head
    return [Item(f"{head}:", f"{phrases.brief_line(stat, *stretch.line)} {effect}.")]


def _how_often(answer: PlayerAnswer) -> list[str]:
    stretch = answer.stretch
    if stretch is None or (chance := stretch.chance_in_a_season) is None:
        return []
    cold = stretch.line[0] < answer.judgement.believed.mean * stretch.line[1]
    often = "almost every year" if chance > 0.95 else f"in {n.percent(chance)} of years"
    lesson = "Being “due” is no help" if cold else "It says little about tonight"
    return [f"Hitters like him run this {'cold' if cold else 'hot'} {often}. {lesson}."]


def _afterwards(answer: PlayerAnswer) -> list[Item]:
    if (later := answer.afterwards) is None:
        return []
    stat, (successes, trials, ended) = answer.judgement.stat, later
    text = f"{phrases.brief_line(stat, successes, trials)}, for {writer(stat)(ended)} in all."
    return [Item("Afterwards:", text if trials else "he hasn't played since.")]


def _curves(answer: PlayerAnswer, summary: str) -> Curves:
    j, write, place = answer.judgement, writer(answer.judgement.stat), answer.standing
    curves = [Curve(j.believed, "true", "estimate")]
    if j.trials:
        curves.append(Curve(j.expected, f"Expected {write(j.expected.mean)}", "expected"))
    return Curves(
        f"{j.who.name}: {j.stat.name}, {j.year}",
        f"A curve of where his true {j.stat.name} may lie, against the {place.peers} of {place.year}. {summary}",
        write,
        tuple(curves),
        j.observed,
        f"in {j.year}" if answer.source.final else "so far",
        place.others,
        f"other {place.peers}",
    )


def _course(answer: PlayerAnswer, games: Games, summary: str) -> Course:
    stat = answer.judgement.stat
    starts = {day.month: (game, f"{day:%b}") for game, day in reversed(list(enumerate(games.days)))}
    return Course(
        f"{answer.judgement.who.name}: {stat.name}, {answer.judgement.year}",
        f"His season game by game: the raw {stat.name} swings while the estimate's band holds steady. {summary}",
        writer(stat),
        *games.course(stat),
        tuple(sorted(starts.values())),
        answer.stretch.games if answer.stretch else None,
    )


def json(answer: PlayerAnswer) -> Json:
    now, extra = answer.judgement, dict[str, object]()
    if answer.finish:
        extra["finish"] = phrases.finish_json(answer.finish)
    if stretch := answer.stretch:
        hits, at_bats = hits_and_at_bats(stretch.box)
        line = {"games": stretch.games, "hits": hits, "at_bats": at_bats, "estimate_before": stretch.before}
        extra["last"] = line | {"chance_in_a_season": stretch.chance_in_a_season}
    if answer.games and answer.games.through and (afterwards := answer.afterwards):
        extra["through"] = answer.games.through.isoformat()
        extra["afterwards"] = {"successes": afterwards[0], "trials": afterwards[1]}
    if slash := answer.slash_lines:
        keys = [stat.key for stat in SLASH_LINES[answer.subject.role]]
        observed, believed = (line and dict(zip(keys, line, strict=True)) for line in slash)
        extra["slash_line"] = {"observed": observed, "estimate": believed}
    if ahead := answer.next_season:
        extra["next_season"] = {"season": ahead[0], **phrases.belief_json(ahead[1])}
    if basics := Explanation(answer).fundamentals:
        extra["fip"] = basics["fip"][0]
    extra |= {"rank": answer.standing.rank, "regulars": answer.standing.size}
    return phrases.judgement_json(now, answer.source) | extra
