"""How a question declares its options. The slash command, the terminal's flags and the docs all follow from that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Literal, Self, get_args, get_origin, get_type_hints

from msgspec import Struct, structs

from trueavg.errors import UserError
from trueavg.lookup.text import MAX_TEXT, check_length
from trueavg.sources.store import DataStore

Suggester = Callable[[DataStore, str], Sequence[tuple[str, str]]]
"""From what has been typed so far to autocomplete's (label, value) pairs. It never waits on the network."""


@dataclass(frozen=True, eq=False)
class Option:
    """Stands on a field of a question, as in `Annotated[int | None, Option(...)]`."""

    help: str
    default: str = ""
    """What leaving it out means, if the field's own default doesn't say."""
    noun: str = ""
    """What an error calls it."""
    limits: tuple[float, float] | None = None
    max_length: int = MAX_TEXT
    read: Callable[[str], Any] | None = None
    """For a value that is typed as text but held as something else."""
    write: Callable[[Any], str] = "{:,}".format
    """How a limit or a default is shown."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """The label of each value that Discord offers."""
    suggest: Suggester | None = None
    setting: str = ""
    """The host's setting that fills it in when it is left out."""
    terminal_only: bool = False


@dataclass(frozen=True)
class Field:
    """An option, with what its declaration says besides."""

    name: str
    type: type
    """What the fan enters: int, bool or str."""
    closed: bool
    """Whether only its choices are valid, with no other spellings."""
    required: bool
    default: Any
    option: Option

    @property
    def help(self) -> str:
        option, shown = self.option, self.option.default
        if not (shown or self.required or self.default is None or self.type is bool):
            shown = option.choices[self.default] if option.choices else option.write(self.default)
        return f"{option.help} (default: {shown})" if shown else option.help

    def check(self, value: Any) -> None:
        option = self.option
        if isinstance(value, str):
            check_length(value, option.max_length)
        elif value is not None and option.limits and not option.limits[0] <= value <= option.limits[1]:
            least, most = map(option.write, option.limits)
            raise UserError(f"{option.noun} must be between {least} and {most}. Type a number in that range.")


class Question(Struct, frozen=True, array_like=True):
    """Something a fan can ask, checked on creation. A field with no Option can be set only by a button.

    Buttons carry a question as a JSON array, and posted buttons must keep working. So never change a tag or reorder
    fields, and add a field only at the end, with a default.
    """

    def __post_init__(self) -> None:
        for each in options_of(type(self)):
            each.check(getattr(self, each.name))
        self.check()

    def check(self) -> None:
        """Raise UserError for options that don't go together."""

    def forward(self) -> "Question":
        """The question that this one amounts to, if another handler answers it."""
        return self

    def with_votes(self, votes: Sequence[int]) -> Self:
        """For a button under a poll, given each answer's count. Most questions have no use for them."""
        return self


@cache
def options_of(question: type) -> tuple[Field, ...]:
    hints, found = get_type_hints(question, include_extras=True), []
    for each in structs.fields(question):
        if get_origin(hints[each.name]) is Annotated:
            held, option = get_args(hints[each.name])
            entered = str if option.read else next((t for t in (bool, int) if t in (held, *get_args(held))), str)
            default = None if each.required else each.default
            listed = any(get_origin(kind) is Literal for kind in (held, *get_args(held)))
            found.append(Field(each.name, entered, listed, each.required, default, option))
    return tuple(found)


def build(question: type[Question], entered: Mapping[str, Any], setting: Callable[[str], Any]) -> Question:
    """From what a fan entered for each option, with None for those that he left out."""
    values = {}
    for each in options_of(question):
        if (value := entered.get(each.name)) is not None:
            values[each.name] = each.option.read(value) if each.option.read else value
        elif each.option.setting and (value := setting(each.option.setting)):
            values[each.name] = value
    return question(**values)
