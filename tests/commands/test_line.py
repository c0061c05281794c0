import subprocess
import sys

import pytest
from PIL import Image
from pytest import approx

from tests.paths import ROOT
from trueavg.render import numbers


def test_the_answer_comes_first(terminal):
    assert terminal(10, 20).splitlines()[:3] == [
        "10-for-20 (.500) points to a .273 hitter",
        "Likely .216 to .333. 18% chance he's a true .300 hitter.",
        "These 20 at-bats decide 9% of that. The rest is the .250 that we expect of anyone.",
    ]


def test_a_line_as_it_is_printed(terminal):
    assert terminal("10-for-20") == terminal(10, "for", 20) == terminal(10, 20)


def test_json_is_unrounded(terminal):
    result = terminal(10, 20, "--json")
    assert (result["hits"], result["at_bats"], result["estimate"]) == (10, 20, approx(60 / 220, abs=1e-12))
    assert (result["low"], result["high"]) == approx((0.216, 0.333), abs=5e-4)


def test_no_at_bats_is_the_prior_alone(terminal):
    text = terminal(0, 0)
    assert ".250" in text and ".193 to .312" in text and ".000" not in text


def test_slump(terminal):
    assert "56% that he's truly below .200" in terminal(0, 54)


def test_finish(terminal):
    assert "finishes near .274" in terminal(9, 20, "--model", "Normal", "--remaining", 330)


@pytest.mark.parametrize("model", ["beta", "normal"])
@pytest.mark.parametrize("typed", [".270", "0.27", "270", "0,270", " .27 ", "２７０", "27%"])
def test_changed_prior(terminal, model, typed):
    result = terminal(27, 100, "--model", model, "--prior_avg", typed, "--prior-at-bats", 300, "--json")
    assert (result["estimate"], result["data_share"]) == approx((0.27, 0.25))


def test_only_a_wild_line_doubts_the_model(terminal):
    assert "may not fit" in terminal(400, 500)
    assert "may not fit" not in terminal(10, 20) + terminal("4,256", "14,053")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ([50, 20], "Did you mean 20-for-50?"),
        ([-1, 20], "whole number"),
        ([1, 10**9], "100,000"),
        ([1, 2, "--prior-avg", "27"], "like .270"),
        ([1, 2, "--prior-avg", "nan"], "like .270"),
        ([1, 2, "--prior-avg", "1.000"], "between .001 and .999"),
        ([1, 2, "--prior-at-bats", 0], "between 1 and"),
        ([1, 2, "--plot", "missing/plot.png"], "Can't write"),
    ],
)
def test_errors_say_what_to_type(terminal, words, advice):
    assert advice in terminal(*words, fails=True)


def test_plot(terminal):
    terminal(10, 20, "--plot", "plot.png")
    with Image.open("plot.png") as picture:
        assert (picture.format, picture.width) == ("PNG", 800)


def test_text_needs_none_of_the_heavy_libraries():
    code = "import sys, trueavg.cli; trueavg.cli.main(['10', '20']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "scipy.special" in loaded
    assert not {"matplotlib", "scipy.stats", "discord", "aiohttp"} & set(loaded)


def test_numbers():
    assert [numbers.average(value) for value in (0, 599 / 2000, 1, 5 / 16)] == [".000", ".300", "1.000", ".313"]
    assert [numbers.percent(value) for value in (0, 0.18, 1)] == ["under 1%", "18%", "over 99%"]
    assert [numbers.odds(value) for value in (0.000571, 0.0182, 0.39)] == ["about 1 in 1,750", "1.8%", "39%"]


def test_sceptics_lines(terminal):
    assert "hitters started about this hot. They hit .276" in terminal(10, 20)
    assert "90% sure that he's a true .300 hitter" in terminal(10, 20)
    assert "below .220" in terminal(2, 40) and "never gets there" in terminal(28, 100)
    for line in ((19, 20), (150, 500), (1, 2)):
        assert "What happened before" not in terminal(*line)
    assert "What happened before" not in terminal("player", "Babe Ruth")  # 72 at-bats, but a whole season.
