import contextlib
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trueavg.baseball.clubs import CLUBS
from trueavg.errors import UserError
from trueavg.lookup.dates import read_day
from trueavg.lookup.lines import read_line
from trueavg.lookup.marks import read_mark
from trueavg.lookup.numbers import read_average, read_whole
from trueavg.lookup.stats import find_stat
from trueavg.lookup.teams import find_club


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
        *["12-for-30, 2 HR, 4 RBI", "12-for-30 with a homer", "12-for-30 in his last 8 games", "12-30, 2B, 3 RBI"],
        *[".400 (30 AB)", ".400 with 3 HR in 30 at-bats", ".400/.450/.700 in 30 AB", "30 AB, 5 R, 12 H", "12/30 AB"],
        *["**12-for-30**", "`12-for-30`", "> _12_-for-_30_", "||12/30||", "- 12-for-30", "12\\-for\\-30", "~~12 30~~"],
        *["Judge is 12-for-30 since 5/1", "12-for-30 in a 7-9 loss", "he went 12-30 with 2 homers", "12-for-30,2 HR"],
        *["12-for-30 (.400 in 30 AB)", "12-for-30, after .250 in 2024", ".400 in 30 AB with a .950 OPS"],
        *["12-for-30 https://example.com/5/12", "12-for-30 <:fire:123456>", "12 for his last 30 at-bats, 9 RBI"],
        *["12-for-30 (May 1-8)", "hits in 7 of 8 games, 12-for-30", "In 2025 he started 12-for-30"],
        *["a 12-for-30 week", ".400 (12-30)", "Judge 12-30 HR 2B", "AB: 30 H: 12", "On 5/12 Judge was 12-for-30"],
        *["7/4: Judge 12-for-30", "12-for-30 with a homer on an 0-2 slider", "12-for-30, 2-2 SB"],
        "Through the first week and a half of the season the kid is 12-for-30 with three homers, and nobody is talking",
    ],
)
def test_lines(typed):
    assert read_line(typed) == (12, 30)


def test_more_lines():
    assert read_line("oh for 20") == read_line("0-fer-20") == read_line(".000 in 20") == (0, 20)
    assert read_line("4,256-for-14,053") == (4256, 14053)
    assert read_line("three for twenty-four") == (3, 24)
    assert read_line(".287 (450 AB)") == (129, 450)
    assert read_line(".300 in 2000 AB") == read_line(".300 in 2,000") == read_line("600-for-2000") == (600, 2000)
    assert read_line("Judge homered on 5/12") is read_line("homered in 3 of his last 4") is None
    assert read_line("1.000 in 3") == (3, 3)
    assert read_line("Max Muncy (LAD, 2015–2025)") is read_line("#660271") is read_line("CT3") is None


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("250 in 600", "250-for-600 or .250 in 600"), (".350 in 10", "3-for-10 or 4-for-10"), ("12", "12-for-30")]
    + [(typed, "looks like a year") for typed in (".406 in 1941", "406 in 1941", "185 hits in 1941", ".300 for 2025")]
    + [(typed, "looks like a year") for typed in ("Williams hit .406 in 1941", ".406, 1941", ".406/1941")]
    + [(typed, "more than one line") for typed in ("3-for-5 and 2-for-4", "2/4, 2/4", "3-4 today, 12-for-30 in May")]
    + [(typed, "more than one line") for typed in ("1-for-3 (.287 in 450 AB)", ".300 in 100 AB, .200 in 50 AB")]
    + [(typed, "give his at-bats") for typed in (".400 in 30 games", ".400 in 30 PA", "12 for 30 plate appearances")]
    + [(typed, "can't read") for typed in (".900 OPS in 100 AB", "2 HR in 10 AB", ".406 in '41", "-3 for 5")]
    + [(typed, "We can't read|at-bats") for typed in ("slugged .600 in 100 AB", "OBP is now .400 in 100 AB")]
    + [(typed, "We can't read|at-bats") for typed in ("28-for-30 in steals", "hitting .350 over his last 20")],
)
def test_ambiguous_lines_name_the_cause(typed, advice):
    with pytest.raises(UserError, match=advice):
        read_line(typed)


@pytest.mark.parametrize(
    "typed",
    ["2025-05-01", "2025/5/1", "20250501", "May 1, 2025", "1st may 2025", "5/1/25", "1.5.2025", "thru Thu, May 1 '25"],
)
def test_dates(typed):
    year, day = read_day(typed)
    assert day.replace(year=year) == date(2025, 5, 1)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("5/6", "May 6 or June 5"), ("April 31", "like May 1"), ("soon", "like")]
    + [
        (typed, "starts a stretch")
        for typed in ("since May 1", "after 5/20", "from May 1", "May 1+", "May 1 on", "May 1-")
    ]
    + [(typed, "run of days") for typed in ("May 1-20", "May 1 to 20", "May 1 through May 20")]
    + [("before May 1", "“before”"), ("not May 1", "“not”"), ("May 1 last year", "“last”")],
)
def test_bad_dates(typed, advice):
    with pytest.raises(UserError, match=advice):
        read_day(typed)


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


@given(st.integers(0, 700), st.integers(0, 700), st.sampled_from(["{}", "**{}**", "He's {}, 2 HR", "{} in 9 games 🔥"]))
def test_any_line_survives_its_surroundings(hits, outs, around):
    assert read_line(around.format(f"{hits}-for-{hits + outs}")) == (hits, hits + outs)


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        *[("Oakland Athletics", "ATH"), ("KC Royals", "KC"), ("Tribe", "CLE"), ("Bombers", "NYY"), ("Expos", "WSH")],
        *[("Cleveland Indians", "CLE"), ("Bronx Bombers", "NYY"), ("STL Cards", "STL"), ("Florida Marlins", "MIA")],
        *[("Devil Rays", "TB"), ("Brooklyn Dodgers", "LAD"), ("Milwaukee", "MIL"), ("Chi Cubs", "CHC"), ("bos", "BOS")],
    ],
)
def test_former_names_and_fans_names(typed, letters):
    assert find_club(typed).abbreviation == letters


def test_stats():
    typed = ("AVG", "Home-run rate", "HR%", "K%", "strikeouts", "walks", "On Base", "BABIP")
    assert [find_stat(text) for text in typed] == ["avg", "hr", "hr", "k", "k", "bb", "obp", "babip"]


@given(
    st.text() | st.text("0123456789 .,-/forinmay%"),
    st.sampled_from([read_whole, read_average, read_line, read_day]),
)
def test_any_text_is_read_or_refused(text, read):
    with contextlib.suppress(UserError):
        assert "nan" not in repr(read(text))


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        *[(text, ".300 avg") for text in (".300", "300", "hit .300", ".300 or better", "0,300 BA", "30%")],
        *[(text, "60 hr") for text in ("60 HR", "60hr", "60 homers", "60+ home runs", "60 bombs", "at least 60 HRs")],
        *[(text, ".900 ops") for text in (".900 OPS", "OPS .900", "900 ops", "an OPS of .900")],
        *[
            ("200 hits", "200 h"),
            ("1 hit", "1 h"),
            ("1.100 OPS", "1.100 ops"),
            ("200 Ks", "200 k"),
            ("20% K", ".200 k"),
            ("3.00 ERA", "3.00 era"),
            ("sub-3 ERA", "2.99 era"),
            ("ERA under 2.50", "2.49 era"),
            ("1.00 WHIP or lower", "1.00 whip"),
            ("win 90", "90 w"),
            ("100 wins", "100 w"),
        ],
        *[("batting title", "title"), ("win the AL batting crown", "title"), ("400 total bases", "400 tb")],
    ],
)
def test_marks(typed, key):
    assert read_mark(typed).key == key and read_mark(key) == read_mark(typed)


@pytest.mark.parametrize("typed", ["100 RBI", "50/50", "under .300", "150 wRC+", "1.200", "0 HR", "MVP", "-5 hits"])
def test_what_is_not_a_mark(typed):
    with pytest.raises(UserError):
        read_mark(typed)
