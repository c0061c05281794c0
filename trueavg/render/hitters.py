"""Words and JSON for a hitter who is either named or a typed line."""

from stats.update import BETA_MEAN
from trueavg.model.hitters import Hitter
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Json
from trueavg.sources.provenance import Provenance

TYPED_NOTE = f"A typed line is judged as any hitter's, from {n.average(BETA_MEAN)}."


def name(hitter: Hitter) -> str:
    return hitter.subject.name if hitter.subject else n.line(int(hitter.successes), hitter.trials)


def sources(*hitters: Hitter) -> list[Provenance]:
    return [hitter.subject.source for hitter in hitters if hitter.subject]


def footer(*hitters: Hitter) -> str:
    typed = [TYPED_NOTE] * any(hitter.subject is None for hitter in hitters)
    return " ".join([phrases.footer(*sources(*hitters)), *typed]).strip()


def json(hitter: Hitter) -> Json:
    subject = hitter.subject
    hits, at_bats = subject.hits_and_at_bats if subject else (hitter.successes, hitter.trials)
    result = {"name": subject and subject.name, "hits": hits, "at_bats": at_bats, **phrases.belief_json(hitter.belief)}
    if subject:
        result |= {"lahman_id": subject.lahman_id, "mlbam_id": subject.mlb_id}
        result |= {"season": subject.year, **phrases.source_json(subject.source)}
    return result
