"""A list of players, as a picture."""

from collections.abc import Sequence

from trueavg.model.judgement import Judgement
from trueavg.render.charts import Row, Rows
from trueavg.render.phrases import writer

_PICTURED = 15


def rows_chart(whose: str, players: Sequence[Judgement], final: bool) -> Rows | None:
    if not (players := players[:_PICTURED]):
        return None
    write = writer(players[0].stat)
    each = "; ".join(f"{j.who.name} {write(j.believed.mean)}" for j in players)
    rows = tuple(Row(j.who.name, j.observed, j.believed) for j in players)
    alt = f"Each player's raw {players[0].stat.name} joined to our estimate and its range. Estimates: {each}."
    return Rows(
        f"{whose}: {players[0].stat.name}, {players[0].year}", alt, write, rows, "Season" if final else "So far"
    )
