"""Words and JSON for a side that is either named or a typed line."""

from stats.update import BETA_MEAN, ERA_MEAN
from trueavg.baseball.roles import Role
from trueavg.model.sides import Side
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Json
from trueavg.sources.provenance import Provenance

_TYPED = {Role.HITTER: n.average(BETA_MEAN), Role.PITCHER: n.decimal(ERA_MEAN)}


def name(side: Side) -> str:
    if side.subject:
        return side.subject.name
    return (
        f"{side.successes} ER in {n.innings(side.trials)} IP"
        if side.stat.per_out
        else n.line(int(side.successes), side.trials)
    )


def sources(*sides: Side) -> list[Provenance]:
    return [side.subject.source for side in sides if side.subject]


def footer(*sides: Side) -> str:
    roles = {side.stat.role for side in sides if side.subject is None}
    typed = {f"A typed line is judged as any {role}'s, from {_TYPED[role]}." for role in roles}
    return " ".join([phrases.footer(*sources(*sides)), *typed]).strip()


def json(side: Side) -> Json:
    subject = side.subject
    hits, at_bats = (
        subject.hits_and_at_bats if subject else (None, None) if side.stat.per_out else (side.successes, side.trials)
    )
    result = {
        "name": subject and subject.name,
        "role": side.stat.role,
        "hits": hits,
        "at_bats": at_bats,
        **phrases.belief_json(side.belief),
    }
    if subject:
        result |= {"lahman_id": subject.lahman_id, "mlbam_id": subject.mlb_id}
        result |= {"season": subject.year, **phrases.source_json(subject.source)}
    return result
