"""A batting line, alone or inside whatever it was pasted with."""

import re
from collections.abc import Iterator

from trueavg.errors import UserError, quoted
from trueavg.lookup.dates import MONTH
from trueavg.lookup.numbers import read_average, read_whole, with_digits
from trueavg.lookup.text import MAX_PASTED, tidy

MAX_AT_BATS = 100_000
_YEARS = range(1871, 2100)

_START = r"(?<![0-9.])(?<![0-9],)"
_COUNT = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?!\.?[0-9])"
_RATE = r"(?<![0-9])(?:[01]?\.[0-9]+|0,[0-9]+|1,000(?= ))(?![0-9])"
_HITS, _AT_BATS = r" ?(?:hits?|h)\b", r"[ -]?(?:at[- ]?bats?|abs?|tries)\b"
_HIS = r"(?:(?:his |the |his-)?(?:last|first|past)[ -]|just |only )?"
_OVER = r" ?(?:in|over|after|through|thru|on|across|@) ?"
_OTHER_UNIT = (
    r"[ -]?(?:games|gms?|gp?|days|weeks|months|years|seasons|starts|innings|ip|pas?|plate|straight|times|bases|"
    r"(?:in |on )?(?:steals|stolen|sb|steal)|st|nd|rd|th)\b"
)
_OTHER_STAT = r"(?:obp|x?slg|ops(?:ing)?|x?woba|babip|iso|xba|era|whip|on[- ]base|slugg(?:ing|ed)|slugs)"
_OTHER_FEAT = r"\b(?:homer(?:ed|ing)|stole|stolen|reached(?: base)?|walked|struck out|won|lost|game|hits? in|on base)"

_NOISE = re.compile(
    r"https?://\S+|<[^<> ]*>"  # Links, mentions and custom emoji.
    r"|\b(?:since|on|from|until) [0-9]{1,2}/[0-9]{1,2}(?:/[0-9]+)?|[0-9]+/[0-9]+/[0-9]+|^[0-9]{1,2}/[0-9]{1,2}:"
    rf"|{_OTHER_FEAT}(?: safely)?(?: in)? [0-9]+ (?:of|out of) {_HIS}[0-9]+"
    rf"|\b(?:{MONTH})\.? [0-9]{{1,2}}-[0-9]{{1,2}}(?=\))"
    rf"|{_RATE} ?{_OTHER_STAT}\b|\b{_OTHER_STAT}(?: of| is| now| at| up to|:){{0,3}} ?{_RATE}"
    r"|[0-9]+-[0-9]+ (?:win|loss|lead|defeat|victory|count|pitch|slider|fastball|curve|changeup|game|record)\b"
    r"|\b(?:won|lost|up|down) [0-9]+-[0-9]+"
)
_FOR = re.compile(
    rf"{_START}({_COUNT})(?:{_HITS})?(?:[ -]*(?:for|fer|fo|of|out[ -]of)[ -]*| ?/ ?){_HIS}({_COUNT})"
    rf"(?!{_OTHER_UNIT})(?:{_AT_BATS})?"
)
_DASHED = re.compile(rf"{_START}([0-9]{{1,3}}) ?- ?([0-9]{{1,3}})(?![0-9])(?!{_OTHER_UNIT})")
_DASHED_LINE = re.compile(
    r"(?:went|going|is|was|:) [0-9]+-[0-9]+|[0-9]-[0-9]+(?:,| (?:[0-9] ?)?(?:hr|2b|3b|rbi)\b)|[0-9] \([0-9]+-"
)
_BARE = re.compile(
    rf"({_COUNT})(?:{_HITS})?(?:[ -]+4[ -]+|{_OVER}| ?[-\\:x×] ?|, | ){_HIS}({_COUNT})({_AT_BATS})?(?: ?\(.*\))?"
)
_RATE_OVER = re.compile(
    rf"({_RATE})(?: ?(?:avg|ba|average))?(?:{_OVER}| for | ?/ ?|, )(?:{_HIS}(?={_COUNT}{_AT_BATS}))?({_COUNT})"
    rf"(?=$|[,;.!)]| ?\(| (?:with|and) |{_AT_BATS})"
)


def check_line(hits: int, at_bats: int) -> None:
    for name, count in (("Hits", hits), ("At-bats", at_bats)):
        if not 0 <= count <= MAX_AT_BATS:
            raise UserError(f"{name} must be between 0 and {MAX_AT_BATS:,}. Type a number in that range.")
    if hits > at_bats:
        raise UserError(
            f"{hits:,} hits in {at_bats:,} at-bats is more hits than at-bats. "
            f"Did you mean {at_bats:,}-for-{hits:,}? Type the hits first."
        )


def read_line(text: str) -> tuple[int, int] | None:
    """(hits, at-bats) if `text` holds exactly one line, or None if it is more like a name."""
    clean = _without_noise(tidy(text, MAX_PASTED))
    core = _without_chatter(clean)
    if bare := _BARE.fullmatch(core):
        return _bare_line(text, bare)
    found = [] if re.match("-[0-9]", core) else list(_lines_in(text, clean, core))
    if len(found) > 1:
        one, other = ("{}-for-{}".format(*line) for line in found[:2])
        raise UserError(f"{quoted(text)} has more than one line: {one} and {other}. Type the one you mean.")
    if found:
        return found[0]
    if unit := re.search(rf"(?:{_RATE}|[0-9]).* [0-9]+{_OTHER_UNIT}", clean):
        raise UserError(f"{quoted(unit[0])} doesn't give his at-bats. Type it like 12-for-30 or .400 in 30 at-bats.")
    if re.match(r"[-.,]?[0-9]", core) or re.search(_RATE, text):
        raise UserError(f"We can't read {quoted(text)} as a batting line. Type it like 12-for-30 or .400 in 30.")
    return None


def _without_noise(text: str) -> str:
    """Less Markdown, emoji, links, dates, scores and other stats, and with spoken numbers as digits."""
    text = re.sub(rf"({_RATE}) ?/ ?{_RATE}(?: ?/ ?{_RATE})+", r"\1", text)  # A slash line leads with the average.
    text = re.sub(r"[*~`|\"“”]|\\(?![0-9])", "", _NOISE.sub(" ", text)).replace("_", " ")
    text = re.sub("-+", "-", "".join(c if c.isascii() or c.isalnum() or c == "×" else " " for c in text))
    text = re.sub(r"\b(ab|h): ?([0-9]+)", r"\2 \1", text).replace("hitless in", "0 for")
    text = re.sub(r"\boh?(?=[ -]*f[oe]r[ -]*[0-9]| for )", "0", text)
    if re.search("[ -]for[ -]", text):
        text = with_digits(text)
    return " ".join(text.split())


def _without_chatter(text: str) -> str:
    """`> he's going 12 30 this week!` is `12 30`."""
    text = re.sub(r"^(?:[>']+ ?|[-#]+ |(?:he'?s|he|is|was|hitting|batting|going|went|started|a) )+", "", text)
    when = r" (?:today|tonight|yesterday|so far|lately|this|last|in|since|on|to)\b[a-z ]*$"
    return re.sub(when, "", text.rstrip(".!?' "))


def _lines_in(text: str, clean: str, core: str) -> Iterator[tuple[int, int]]:
    counted = [(read_whole(match[1]), read_whole(match[2])) for match in _FOR.finditer(clean)]
    rest = _FOR.sub(" ", clean)
    # A dash alone is as often a score, so it needs another line beside it, or a place where only a line fits.
    dashed = [(int(match[1]), int(match[2])) for match in _DASHED.finditer(rest) if int(match[1]) <= int(match[2])]
    if counted or _DASHED.match(core) or _DASHED_LINE.search(rest):
        counted += dashed
    yield from counted

    hits, at_bats = (re.findall(rf"{_START}({_COUNT}){unit}", rest) for unit in (_HITS, _AT_BATS))
    rates = re.findall(_RATE, rest)
    if at_bats and hits and len(hits) == len(at_bats):
        others = [(read_whole(one), read_whole(other)) for one, other in zip(hits, at_bats, strict=True)]
    elif at_bats and len(rates) == len(at_bats) and not counted:
        others = [_line_at(read_average(rate), read_whole(count)) for rate, count in zip(rates, at_bats, strict=True)]
    else:
        pairs = _RATE_OVER.findall(_without_chatter(rest))
        if counted:  # Beside a counted line, `.300 in 2024` is only a remark.
            pairs = [pair for pair in pairs if not _is_year(pair[1])]
        others = [_line_at(read_average(rate), _at_bats(text, count)) for rate, count in pairs]
    yield from (line for line in others if line not in counted)


def _bare_line(text: str, match: re.Match[str]) -> tuple[int, int]:
    """Two numbers with no "for" between them. The first may be an average without its point: `400 in 30`."""
    if rated := _RATE_OVER.match(match[0]):
        return _line_at(read_average(rated[1]), _at_bats(text, rated[2]))
    spoken = re.search(rf"{_OVER}|, ", match[0])
    hits, at_bats = read_whole(match[1]), _at_bats(text, match[2]) if spoken and not match[3] else read_whole(match[2])
    if spoken and len(match[1]) == 3 and not re.search(_HITS, match[0]):
        if hits > at_bats:
            return _line_at(hits / 1000, at_bats)
        if at_bats != 1000 and hits >= 150 and hits / at_bats > 0.35:
            raise UserError(
                f"{quoted(text)} could be hits or an average. Type {hits}-for-{at_bats} or .{hits} in {at_bats}."
            )
    return hits, at_bats


def _is_year(count: str) -> bool:
    return count.isdigit() and int(count) in _YEARS


def _at_bats(text: str, count: str) -> int:
    """A count that has no "at-bats" after it."""
    if _is_year(count):
        raise UserError(
            f"In {quoted(text)}, {count} looks like a year, not at-bats. "
            f"Type his name with season {count}, or his line, like 12-for-30 or .300 in {count} at-bats."
        )
    return read_whole(count)


def _line_at(rate: float, at_bats: int) -> tuple[int, int]:
    hits = round(rate * at_bats)
    if abs(hits - rate * at_bats) > min(0.01 * at_bats, 0.499) and abs(hits - rate * at_bats) > 0.0005 * at_bats:
        below = int(rate * at_bats)
        raise UserError(
            f"No line in {at_bats} at-bats has that average. Type {below}-for-{at_bats} or {below + 1}-for-{at_bats}."
        )
    return hits, at_bats
