"""A mark in words, and a season against it as a picture."""

from collections.abc import Callable

from trueavg.baseball.marks import Kind, Mark
from trueavg.baseball.stats import PITCHING, WINS
from trueavg.model.outlook import Outlook
from trueavg.render import numbers as n
from trueavg.render.charts import Finishes
from trueavg.render.phrases import talent, writer


def mark_writer(mark: Mark) -> Callable[[float], str]:
    return "{:,.0f}".format if mark.kind is Kind.TOTAL else writer(mark.stat)


def mark_name(mark: Mark) -> str:
    """`60 home runs`, `.300` or `a .900 OPS`."""
    if mark.kind is Kind.TOTAL:
        return n.count(mark.size, mark.stat.total[0])
    return writer(mark.stat)(mark.value) if mark.stat.talent_noun else talent(mark.stat, mark.value)


def deed(mark: Mark) -> str:
    """`reach 60 home runs`, `hit .300 or better` or `post a .900 OPS or better`."""
    if mark.kind is Kind.TOTAL:
        return f"win {mark.size} games" if mark.stat is WINS else f"reach {mark_name(mark)}"
    if mark.stat is PITCHING["avg"]:
        return f"hold hitters to {n.average(mark.value)} or lower"
    return f"{'hit' if mark.stat.talent_noun else 'post'} {mark_name(mark)} or better"


def finishes_chart(whose: str, season: str, outlook: Outlook, headline: str, summary: str) -> Finishes:
    mark, write = outlook.mark, mark_writer(outlook.mark)
    what = n.plural(mark.stat.total[0]) if mark.kind is Kind.TOTAL else mark.stat.name
    target = f"{write(mark.value)} or {'more' if mark.kind is Kind.TOTAL else 'better'}"
    alt = f"The {what} that the season could end with, and the part that is {target}. {summary}"
    scale = outlook.final(0), outlook.step
    heading = f"{whose}: final {what}{season}"
    return Finishes(
        heading, alt, write, outlook.future, *scale, outlook.cut, outlook.below, target, n.capital(headline)
    )
