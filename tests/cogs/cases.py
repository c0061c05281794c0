"""What the snapshots ask. A case is a scene, then the options as a fan would fill them in."""

from datetime import date

from tests.fakes.small_league import YANKEES, named, schedule_season, start_game


def in_season(mlb):
    schedule_season(mlb)


def during_a_game(mlb):
    schedule_season(mlb)
    start_game(mlb)


def before_a_game(mlb):
    game = start_game(mlb)
    game.code, game.lines = "P", {}


def after_a_game(mlb):
    start_game(mlb).code = "F"


def in_winter(mlb):
    mlb.today = date(2028, 1, 10)


def with_mlb_refusing(mlb):
    mlb.fault = lambda path: (406, b"")


def months_later(mlb):
    named(mlb, "Aaron Judge").play(date(2027, 6, 1), 40, 100, homeRuns=9)
    named(mlb, "Ace Fenway").pitch(date(2027, 6, 1), 180, 20, 50)
    mlb.records[2027][YANKEES] = (50, 32, 420, 340)
    mlb.today = date(2027, 7, 1)


def next_winter(mlb):
    named(mlb, "Aaron Judge").play(date(2027, 9, 1), 20, 200, homeRuns=3)
    mlb.records[2027][YANKEES] = (88, 74, 780, 700)
    mlb.today = date(2028, 1, 10)


CASES = {
    "ask": [
        (in_season, {"text": "is judge for real?"}),
        (in_season, {"text": "Judge is 8-for-15 against Ace Fenway, he owns him"}),
        (in_season, {"text": "Judge is 8-for-20"}),
        (in_season, {"text": "we won 5-3"}),
        (in_season, {"text": "are we really this bad", "team": "Cubs"}),
    ],
    "trueavg": [
        (in_season, {"hits": 10, "at_bats": 20}),
        (in_season, {"hits": 0, "at_bats": 0}),
        (in_season, {"hits": 2, "at_bats": 40, "prior_avg": ".270", "prior_at_bats": 300}),
        (in_season, {"hits": 9, "at_bats": 20, "model": "normal", "remaining": 330}),
        (in_season, {"hits": 400, "at_bats": 500}),
        (in_season, {"hits": 50, "at_bats": 20}),
    ],
    "player": [
        (in_season, {"name": "judge"}),
        (in_season, {"name": "Hot Rookie", "remaining": 400}),
        (in_season, {"name": "Cold Catcher", "stat": "k"}),
        (in_season, {"name": "judge", "last": 7}),
        (in_season, {"name": "judge", "through": "April 10", "stat": "slg"}),
        (in_season, {"name": "judge", "hits": 9, "at_bats": 20}),
        (in_season, {"name": "Aaron Judge", "season": 2025}),
        (in_season, {"name": "Cal Raleigh", "season": 2025, "stat": "hr"}),
        (in_season, {"name": "Cody Bellinger", "season": 2019, "stat": "k"}),
        (in_season, {"name": "Barry Bonds", "season": 1986, "stat": "slg"}),
        (in_season, {"name": "Kerry Carpenter", "season": 2025}),
        (in_season, {"name": "Ohtani", "season": 2018}),
        (in_season, {"name": "Ted Williams", "season": 1941, "stat": "obp"}),
        (in_season, {"name": "Juan Soto", "season": 2023, "stat": "bb"}),
        (in_season, {"name": "Bumgarner", "season": 2014, "stat": "babip", "role": "hitter"}),
        (in_season, {"name": "Skubal", "season": 2025}),
        (in_season, {"name": "Ace Fenway"}),
        (in_season, {"name": "Ace Fenway", "last": 3, "stat": "whip"}),
        (in_season, {"name": "Ace Fenway", "through": "April 10", "stat": "k"}),
        (in_season, {"name": "Long Relief", "remaining": 40}),
        (in_season, {"name": "Cold Catcher", "role": "pitcher"}),
        (in_season, {"name": "Ohtani", "season": 2022, "stat": "era"}),
        (in_season, {"name": "Bob Gibson 1968"}),
        (in_season, {"name": "4 ER in 24.1 IP"}),
        (in_season, {"name": "judge", "since": "April 20"}),
        (in_season, {"name": "Judge 2025", "streak": "2-for-25"}),
        (in_season, {"name": "jeter"}),
        (in_season, {"name": "fredie freemen", "season": 2025}),
        (in_season, {"name": "Max Muncy", "season": 2025}),
        (in_season, {"name": "Zzyzx Qwerty"}),
        (in_season, {"name": "Gwynn 1994", "stat": "ops"}),
        (in_season, {"name": "Schwarber", "season": 2023, "stat": "woba"}),
        (in_season, {"name": "Yankees"}),
        (in_winter, {"name": "judge"}),
        (with_mlb_refusing, {"name": "judge"}),
    ],
    "hot": [
        (in_season, {}),
        (in_season, {"view": "cold", "stat": "k", "season": 2024, "min_at_bats": 450}),
        (in_season, {"view": "best", "team": "Dodgers", "season": 1949}),
        (in_season, {"season": 1943, "stat": "slg"}),
        (in_season, {"team": "New York", "season": 2025}),
        (in_season, {"role": "pitcher"}),
        (in_season, {"days": 14}),
        (in_season, {"stat": "whip", "view": "best", "season": 1999}),
        (in_season, {"role": "team", "season": 2025}),
        (in_winter, {"view": "best", "season": 2028, "min_at_bats": 100}),
    ],
    "team": [
        (in_season, {"team": "Yankees"}),
        (in_season, {"team": "Cubs", "wins": 81}),
        (in_season, {"team": "12-3"}),
        (in_season, {"team": "Mariners", "season": 2001}),
        (in_winter, {"team": "Yankees", "wins": 90}),
        (with_mlb_refusing, {"team": "Yankees"}),
    ],
    "split": [
        (in_season, {"name": "judge", "split": "lefties"}),
        (in_season, {"name": "judge", "split": "risp", "stat": "avg"}),
        (in_season, {"name": "Ace Fenway", "split": "home", "role": "pitcher"}),
        (in_season, {"name": "Rafael Devers", "split": "lefties", "season": 2024, "line": "8-for-40"}),
        (with_mlb_refusing, {"name": "Charlie Blackmon 2019", "split": "away"}),
    ],
    "matchup": [
        (in_season, {"batter": "judge", "pitcher": "Ace Fenway"}),
        (in_season, {"batter": "Skubal", "pitcher": "Judge", "season": 2025, "line": "0-for-10"}),
        (in_season, {"batter": "judge", "pitcher": "Ace Fenway", "event": "homer"}),
        (with_mlb_refusing, {"batter": "Babe Ruth 1927", "pitcher": "Pedro Martinez 2000"}),
    ],
    "live": [
        (during_a_game, {"team": "Yankees"}),
        (before_a_game, {"team": "Yankees"}),
        (after_a_game, {"team": "Yankees"}),
        (in_season, {"team": "Cubs"}),
        (in_winter, {"team": "Yankees"}),
        (with_mlb_refusing, {"team": "Yankees"}),
    ],
    "compare": [
        (in_season, {"first": "12-for-30", "second": "45-for-150"}),
        (in_season, {"first": "Arraez", "second": "Judge", "season": 2024}),
        (in_season, {"first": "Judge", "second": "Arraez", "season": 2025, "stat": "k"}),
        (in_season, {"first": "judge", "second": "5/40"}),
        (in_season, {"first": "judge", "second": "Babe Ruth", "stat": "slg"}),
        (in_season, {"first": "Gwynn 1994", "second": "Williams 1941"}),
        (in_season, {"first": "Skubal", "second": "Skenes", "season": 2025}),
        (in_season, {"first": "Ace Fenway", "second": "4 ER in 24.1 IP"}),
        (in_season, {"first": "Ohtani 2022", "second": "Babe Ruth 1916", "role": "pitcher"}),
        (in_season, {"first": "judge", "second": "Ace Fenway"}),
        (in_winter, {"first": "judge", "second": "Hot Rookie"}),
    ],
    "odds": [
        (in_season, {"who": "20-for-50"}),
        (in_season, {"who": "20-for-50", "target": ".400", "remaining": 500}),
        (in_season, {"who": "100-for-540", "remaining": 10}),
        (in_season, {"who": "judge"}),
        (in_season, {"who": "judge", "home_runs": 50, "remaining": 300}),
        (in_season, {"who": "Ted Williams", "season": 1941, "target": ".400"}),
        (in_season, {"who": "Schwarber", "season": 2025, "home_runs": 60}),
        (in_season, {"who": "20-for-50", "target": "165 hits", "remaining": 500}),
        (in_season, {"who": "judge", "target": "1.000 OPS"}),
        (in_season, {"who": "judge", "target": "25% K"}),
        (in_season, {"who": "judge", "target": "batting title"}),
        (in_season, {"who": "Gwynn 1996", "target": "batting title"}),
        (in_season, {"who": "Ace Fenway"}),
        (in_season, {"who": "Ace Fenway", "target": "200 K", "role": "pitcher"}),
        (in_season, {"who": "1.50 ERA in 24 innings", "target": "2.50 ERA"}),
        (in_winter, {"who": "judge"}),
    ],
    "debate": [
        (in_season, {"who": "judge"}),
        (during_a_game, {"who": "judge", "target": ".320"}),
        (in_season, {"who": "judge", "target": "25 HR"}),
        (in_season, {"who": "judge", "target": ".900 OPS"}),
        (in_season, {"who": "Ace Fenway", "role": "pitcher"}),
        (in_season, {"who": "Yankees", "target": "90 wins"}),
        (in_season, {"who": "12/30", "private": True}),
        (in_winter, {"who": "judge"}),
    ],
    "help": [(in_season, {})],
}
