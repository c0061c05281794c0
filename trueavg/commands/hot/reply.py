"""The words for /hot."""

from trueavg.baseball.names import words
from trueavg.commands.hot.answer import HotAnswer
from trueavg.commands.player.question import player_menu
from trueavg.model.judgement import Judgement
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Card, Item, Json
from trueavg.render.lists import rows_chart
from trueavg.render.phrases import writer

_TITLES = {
    "hot": "the hottest {}, and what they really are",
    "cold": "the coldest {}, and what they really are",
    "best": "the best {}, by our estimate",
}


def main(answer: HotAnswer) -> Card:
    question, stat, source, write = answer.question, answer.stat, answer.source, writer(answer.stat)
    what = "hitters" if stat.talent_noun else f"hitters by {stat.name}"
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
        rows_chart(answer.players, source.final),
        question=question,
        players=player_menu(answer.players),
    )


def json(answer: HotAnswer) -> Json:
    return {
        "season": answer.source.year,
        "view": answer.question.view,
        "min_at_bats": answer.min_at_bats,
        "players": [phrases.judgement_json(player, answer.source) for player in answer.players],
    }
