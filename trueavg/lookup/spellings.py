"""Every way of writing each person's name, in columns that are quick to search."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from stats.arrays import Flags, Floats, Ints
from trueavg.baseball.names import SUFFIX, fold

Texts = NDArray[np.bytes_]


@dataclass(frozen=True, eq=False)
class Spellings:
    """Arrays of (spellings,). Names are folded and have no suffix, and all but `spaced` have no spaces."""

    person: Ints
    first: Texts
    last: Texts
    full: Texts
    reversed: Texts
    legal: Texts
    """His first given name and his last name: michaeltrout."""
    spaced: Texts
    full_letters: NDArray[np.uint32]
    first_letters: NDArray[np.uint32]
    last_letters: NDArray[np.uint32]
    """A bit for each letter that the name has, which rules most names out before any are compared."""

    @classmethod
    def of(cls, people: Sequence[int], first: Sequence[str], last: Sequence[str], given: Sequence[str]) -> Self:
        def folded(names: Sequence[str]) -> list[str]:
            return SUFFIX.sub("", fold("\n".join(names))).split("\n")[: len(names)]

        firsts, lasts = folded(first), folded(last)
        one, two = (np.array([name.replace(" ", "") for name in names], np.bytes_) for names in (firsts, lasts))
        legal = np.array([name.partition(" ")[0] for name in folded(given)], np.bytes_)
        spaced = np.array([f" {a} {b}" for a, b in zip(firsts, lasts, strict=True)], np.bytes_)
        add = np.strings.add
        columns = (one, two, full := add(one, two), add(two, one), add(legal, two), spaced)
        return cls(np.array(people, np.intp), *columns, _letters(full), _letters(one), _letters(two))

    def joined(self, other: Self) -> Self:
        return type(self)(*(np.concatenate([getattr(self, f.name), getattr(other, f.name)]) for f in fields(self)))

    def equal(self, column: Literal["first", "last", "full", "reversed"], typed: bytes) -> Ints:
        """The rows in which that column is `typed`."""
        has = {"first": self.first_letters, "last": self.last_letters}.get(column, self.full_letters)
        rows = np.flatnonzero(has == sum({1, *(1 << code % 32 for code in typed)}))
        return np.asarray(rows[getattr(self, column)[rows] == typed])

    def words_start_with(self, parts: Sequence[str]) -> Flags:
        rows = np.arange(len(self.person))
        for part in parts[:4]:
            rows = rows[np.strings.find(self.spaced[rows], f" {part}".encode()) >= 0]
        starts = np.zeros(len(self.person), bool)
        starts[rows] = True
        return starts

    def shortened(self, parts: Sequence[str]) -> Flags:
        """`vlad guerrero`, `a judge`, `judge a`, `elly de la`, `goldsch`."""
        if len(parts) == 1:
            return self.words_start_with(parts) & (len(parts[0]) >= 4)
        fits = np.zeros(len(self.person), bool)
        for cut in range(1, min(len(parts), 4)):
            head, tail = "".join(parts[:cut]).encode(), "".join(parts[cut:]).encode()
            for rows, column, start in (
                (self.equal("last", tail), self.first, head),
                (self.equal("last", head), self.first, tail),
                (self.equal("first", head), self.last, tail),
            ):
                fits[rows] |= np.strings.startswith(column[rows], start)
        return fits

    def misspelt(self, typed: bytes, allowed: int) -> Floats:
        """How well each name fits within `allowed` slips. Each slip makes one twenty times less likely."""
        fits, letters = np.zeros(len(self.person)), _letters(np.array([typed]))
        for columns, has in (((self.full, self.reversed), self.full_letters), ((self.last,), self.last_letters)):
            near = np.maximum(np.bitwise_count(has & ~letters), np.bitwise_count(letters & ~has)) <= allowed
            rows = np.flatnonzero(near)
            rows = rows[abs(np.strings.str_len(columns[0][rows]) - len(typed)) <= allowed]
            for column in columns:
                slips = process.cdist([typed], column[rows].tolist(), scorer=OSA.distance, score_cutoff=allowed)[0]
                fits[rows] = np.maximum(fits[rows], (slips <= allowed) * 0.05**slips)
        return fits


def _letters(names: Texts) -> NDArray[np.uint32]:
    codes = names.view(np.uint8).reshape(len(names), names.itemsize) % 32
    return np.asarray(np.bitwise_or.reduce(np.uint32(1) << codes, axis=1) | 1, np.uint32)  # Bit 0 is the padding's.
