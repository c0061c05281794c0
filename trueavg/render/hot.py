"""The words for /hot, and the list of hitters that /live shares."""

from collections.abc import Sequence

from trueavg.answers.hot import HotAnswer
from trueavg.answers.judgement import Judgement
from trueavg.catalog import AVG
from trueavg.questions import Player
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Card, Item, Json, Link
from trueavg.render.charts import Row, Rows
from trueavg.render.phrases import writer
from trueavg.sources.names import words

_PICTURED = 15
_TITLES = {
    "hot": "the hottest {}, and what they really are",
    "cold": "the coldest {}, and what they really are",
    "best": "the best {}, by our estimate",
}


def menu(players: Sequence[Judgement], live: str | None = None) -> tuple[Link, ...]:
    labels = (f"{j.who.name} ({j.who.team})" if j.who.team else j.who.name for j in players)
    return tuple(
        Link(label, Player(j.who.key, j.year, j.stat.key, live=live)) for label, j in zip(labels, players, strict=True)
    )


def chart(players: Sequence[Judgement], final: bool) -> Rows | None:
    if not (players := players[:_PICTURED]):
        return None
    write = writer(players[0].stat)
    each = "; ".join(f"{j.who.name} {write(j.believed.mean)}" for j in players)
    rows = tuple(Row(j.who.name, j.observed, j.believed) for j in players)
    alt = f"Each hitter's raw {players[0].stat.name} joined to our estimate and its range. Estimates: {each}."
    return Rows(alt, write, rows, "Season" if final else "So far")


def main(answer: HotAnswer) -> Card:
    question, stat, source, write = answer.question, answer.stat, answer.source, writer(answer.stat)
    what = "hitters" if stat is AVG else f"hitters by {stat.name}"
    scope = f"{answer.team.name}, {source.year}" if answer.team else str(source.year)
    title = f"{scope}: {_TITLES[question.view].format(what)}"

    def row(j: Judgement) -> Item:
        unit = "".join(word[0] for word in words(stat.unit)).upper()
        return Item(j.who.name, f"{write(j.observed or 0)} → {write(j.believed.mean)} ({j.trials:,} {unit})")

    least = f"{n.count(answer.min_at_bats, 'at-bat')} or more"
    if answer.min_in_negro_leagues:
        least += f" ({answer.min_in_negro_leagues} in the Negro Leagues)"
    lines: list[str | Item] = [*map(row, answer.players)] or [f"Nobody has {least} to show. Try a lower min_at_bats."]
    return Card(
        title,
        (*lines, *phrases.caveats(source)),
        f"Raw → estimate, for {least}. {phrases.credit(source)}",
        chart(answer.players, source.final),
        question=question,
        players=menu(answer.players),
    )


def json(answer: HotAnswer) -> Json:
    return {
        "season": answer.source.year,
        "view": answer.question.view,
        "min_at_bats": answer.min_at_bats,
        "players": [phrases.judgement_json(player, answer.source) for player in answer.players],
    }
