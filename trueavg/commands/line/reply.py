"""The words for /trueavg."""

from msgspec.structs import replace

from stats.belief import Beta
from stats.update import Model, Update
from trueavg.baseball.stats import AVG
from trueavg.commands.line.answer import SLUMP, STAR, LineAnswer
from trueavg.render import numbers as n
from trueavg.render import sceptic
from trueavg.render.card import Card, Item, Json, Link, Text
from trueavg.render.charts import Curve, Curves
from trueavg.render.phrases import TOO_UNLIKELY, belief_json, finish_json, finish_line, likely, talent


def main(answer: LineAnswer) -> Card:
    question, update, precedent = answer.question, answer.update, answer.precedent
    title = f"{n.line_with_average(update.hits, update.at_bats)} points to {talent(AVG, update.posterior.mean)}"
    if not update.at_bats:
        title = f"No at-bats yet: we start from {talent(AVG, update.prior.mean)}"
    lines: list[Text] = [f"{likely(update.posterior)} {_chances(update)}"]
    lines += [finish_line(answer.finish)] if answer.finish else []
    extras: list[Text] = [*[TOO_UNLIKELY] * update.too_unlikely, _weights(answer)]
    if precedent:
        extras.append(Item("Starts like this", f"went on to {n.average(precedent.later_average)}."))
    basis = "Normal model. " * (question.model == "normal") + "For his own record, try /player."
    other: Model = "normal" if question.model == "beta" else "beta"
    buttons = (
        Link("Why", question, "why"),
        Link("Show the math", question, "math"),
        Link(f"{other.capitalize()} model", replace(question, model=other)),
    )
    chart = _chart(update, f"{title}. {likely(update.posterior)}")
    return Card(
        title, tuple(lines), basis + sceptic.CREDIT * bool(precedent), chart, buttons, question, extras=tuple(extras)
    )


def _chances(update: Update) -> str:
    star = f"{n.capital(n.percent(update.posterior.chance_above(STAR)))} chance he's a true {n.average(STAR)} hitter"
    if update.hot:
        return f"{star}."
    return f"{star}, and {n.percent(update.posterior.chance_below(SLUMP))} that he's truly below {n.average(SLUMP)}."


def _weights(answer: LineAnswer) -> str:
    update = answer.update
    who = "we expect of anyone" if answer.question.prior_avg is None else "you expected"
    start = f"the {n.average(update.prior.mean)} that {who}"
    if not update.at_bats:
        return f"That is just {start}."
    subject = "This at-bat decides" if update.at_bats == 1 else f"These {update.at_bats:,} at-bats decide"
    return f"{subject} {n.percent(update.data_share)} of that. The rest is {start}."


def _chart(update: Update, summary: str) -> Curves:
    curves = [Curve(update.posterior, "true", "estimate")]
    alt = f"A curve of where his true average may lie. {summary}"
    if likelihood := update.likelihood:
        curves += [
            Curve(update.prior, f"Expected {n.average(update.prior.mean)}", "expected"),
            Curve(likelihood, "At-bats alone", "observed"),
        ]
        alt += " Two fainter curves show what we expected and what his at-bats say alone."
    heading = f"{n.line(update.hits, update.at_bats)}: true batting average"
    return Curves(heading, alt, n.average, tuple(curves), update.observed)


def why(answer: LineAnswer) -> Card:
    precedent, patience = answer.precedent, answer.patience
    lines: list[Text] = ["Hitters differ far less than a few weeks' averages do, so most of a short line is luck."]
    lines += [sceptic.precedent_line(precedent)] if precedent else []
    lines += [sceptic.patience_line(AVG, patience)] if patience else []
    return Card(f"Why {n.average(answer.update.posterior.mean)}?", tuple(lines), sceptic.notice(precedent))


def math(answer: LineAnswer) -> Card:
    update = answer.update
    lines = _beta_steps(update) if isinstance(update.prior, Beta) else _normal_steps(update)
    if update.at_bats:
        hits = f"{update.hits:,} or {'more' if update.hot else 'fewer'}" if update.hits else "no"
        weaker, stronger = answer.with_prior_scaled(0.5), answer.with_prior_scaled(2)
        lines += [
            Item(
                "How rare:",
                f"the chance that the prior gives {hits} hits in "
                f"{n.count(update.at_bats, 'at-bat')} is {n.odds(update.tail)}.",
            ),
            Item("A weaker prior", _under(weaker)),
            Item("A stronger prior", _under(stronger)),
        ]
    return Card(f"The math behind {n.line(update.hits, update.at_bats)}", tuple(lines))


def _under(update: Update) -> str:
    worth = f"{update.prior.strength:,.0f}" if update.prior.strength >= 10 else f"{update.prior.strength:.2g}"
    return f"(as if we had seen {worth} at-bats) gives {n.average(update.posterior.mean)}."


def _beta_steps(update: Update) -> list[Item]:
    prior, hits, outs = update.prior, update.hits, update.at_bats - update.hits
    alpha, beta = prior.mean * prior.strength, (1 - prior.mean) * prior.strength
    return [
        Item("Prior:", f"Beta({alpha:g}, {beta:g}), as if we had already seen {alpha:g} hits and {beta:g} outs."),
        Item("Update:", f"add his hits ({hits:,}) and outs ({outs:,}) to get Beta({alpha + hits:g}, {beta + outs:g})."),
        Item(
            "Estimate:",
            f"{alpha + hits:g} / {update.posterior.strength:g} = {n.average(update.posterior.mean)}. "
            f"{likely(update.posterior)}",
        ),
    ]


def _normal_steps(update: Update) -> list[Item]:
    mean, spread = n.average(update.prior.mean), n.average(update.prior.sd)
    steps = [Item("Prior:", f"normal, with mean {mean} and spread {spread}.")]
    if update.likelihood is None or update.observed is None:
        return [*steps, Item("Estimate:", f"with no at-bats it stays {mean}. {likely(update.posterior)}")]
    observed, error = n.average(update.observed), n.average(update.likelihood.sd)
    keep = 1 - update.data_share
    return [
        *steps,
        Item("His line:", f"Y = {observed}, with standard error SE = {error} (never less than at {mean})."),
        Item("Shrinkage:", f"B = SE² / (SE² + {spread}²) = {n.average(keep)}."),
        Item(
            "Estimate:",
            f"B × {mean} + (1 − B) × {observed} = {n.average(update.posterior.mean)}. {likely(update.posterior)}",
        ),
    ]


def json(answer: LineAnswer) -> Json:
    update = answer.update
    return {
        "hits": update.hits,
        "at_bats": update.at_bats,
        **belief_json(update.posterior),
        "observed": update.observed,
        "model": answer.question.model,
        "prior_avg": update.prior.mean,
        "prior_at_bats": update.prior.strength,
        "chance_true_300": update.posterior.chance_above(STAR),
        "data_share": update.data_share,
        "prior_tail": update.tail,
        "may_not_fit": update.too_unlikely,
        "finish": finish_json(answer.finish),
        **sceptic.json(answer.precedent, answer.patience),
    }
