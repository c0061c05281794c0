import contextlib
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trueavg import parse
from trueavg.catalog import find_stat
from trueavg.errors import UserError
from trueavg.sources.clubs import CLUBS, find_club


@pytest.mark.parametrize(
    "typed",
    [
        *[
            "12-for-30",
            "12 for 30",
            "12for30",
            "12/30",
            "12 / 30",
            "12-30",
            "12 30",
            "12–for–30",
            "12—30",
            "12 FOR 30!",
        ],
        *["12 of 30", "12 out of 30", "12 hits in 30 at-bats", "12 H 30 AB", "12 4 30", "12-for-30 (.400)", "12⁄30"],
        *[".400 in 30", "0.400 in 30 AB", "400 in 30", "0,400 over 30", ".4 after 30 at bats", "he’s 12 for 30"],
        *["１２ for ３０", "\u200e12\u00a0for\u00a030 ", "“12-for-30”"],
        *["12-for-30 this week 🔥", "12-for-his-last-30", ".400 for 30"],
        *[".400 (12-for-30)", "(12-for-30)", "going 12 for 30", "Twelve for thirty"],
    ],
)
def test_lines(typed):
    assert parse.line(typed) == (12, 30)


def test_more_lines():
    assert parse.line("oh for 20") == parse.line("0-fer-20") == parse.line(".000 in 20") == (0, 20)
    assert parse.line("4,256-for-14,053") == (4256, 14053)
    assert parse.line("three for twenty-four") == (3, 24)
    assert parse.line("1.000 in 3") == (3, 3)
    assert parse.line("Max Muncy (LAD, 2015–2025)") is None


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("250 in 600", "250-for-600 or .250 in 600"), (".350 in 10", "3-for-10 or 4-for-10"), ("12", "12-for-30")],
)
def test_ambiguous_lines_name_the_cause(typed, advice):
    with pytest.raises(UserError, match=advice):
        parse.line(typed)


@pytest.mark.parametrize(
    "typed", ["2025-05-01", "2025/5/1", "20250501", "May 1, 2025", "1st may 2025", "5/1/25", "1.5.2025"]
)
def test_dates(typed):
    year, day = parse.day(typed)
    assert day.replace(year=year) == date(2025, 5, 1)


@pytest.mark.parametrize(
    ("typed", "advice"), [("5/6", "May 6 or June 5"), ("April 31", "like May 1"), ("soon", "like")]
)
def test_bad_dates(typed, advice):
    with pytest.raises(UserError, match=advice):
        parse.day(typed)


def test_teams():
    for club in CLUBS:
        assert {find_club(name) for name in (club.nickname, club.abbreviation.lower(), club.team.name)} == {club}
    assert [find_club(t).abbreviation for t in ("the A’s", "St Louis", "yankes", "jays")] == [
        "ATH",
        "STL",
        "NYY",
        "TOR",
    ]
    for typed in ("New York", "sox", "LA"):
        with pytest.raises(UserError, match=" or the "):
            find_club(typed)


def test_stats():
    typed = ("AVG", "Home-run rate", "HR%", "K%", "strikeouts", "walks", "On Base", "BABIP")
    assert [find_stat(text).key for text in typed] == ["avg", "hr", "hr", "k", "k", "bb", "obp", "babip"]


@given(
    st.text() | st.text("0123456789 .,-/forinmay%"),
    st.sampled_from([parse.whole, parse.average, parse.line, parse.day]),
)
def test_any_text_is_read_or_refused(text, read):
    with contextlib.suppress(UserError):
        assert "nan" not in repr(read(text))
