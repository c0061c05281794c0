"""The splits on offer."""

from dataclasses import dataclass
from typing import Literal

Axis = Literal["lefties", "risp", "home"]


@dataclass(frozen=True)
class Split:
    key: str
    axis: Axis
    """The split that the model knows. Any other is its opposite."""
    codes: tuple[str, str | None]
    """MLB's for it and for its opposite. There is none for "not in scoring position"."""
    where: str
    elsewhere: str
    labels: tuple[str, str]


SPLITS = {
    split.key: split
    for split in (
        Split("lefties", "lefties", ("vl", "vr"), "against lefties", "against righties", ("Lefties", "Righties")),
        Split("righties", "lefties", ("vr", "vl"), "against righties", "against lefties", ("Righties", "Lefties")),
        Split("risp", "risp", ("risp", None), "with runners in scoring position", "otherwise", ("RISP", "Otherwise")),
        Split("home", "home", ("h", "a"), "at home", "on the road", ("Home", "Away")),
        Split("away", "home", ("a", "h"), "on the road", "at home", ("Away", "Home")),
    )
}


def group(role: str, split: str, hand: str) -> str:
    """Who share a split's parameters. A player's own hand matters only against lefties and righties."""
    return f"{role} {split} {hand}" if SPLITS[split].axis == "lefties" else f"{role} {split}"
