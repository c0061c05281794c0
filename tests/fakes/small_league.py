"""A small invented league for the loopback MLB, with one real hitter so that there is a record to join."""

from datetime import date, timedelta

from tests.fakes.mlb import batting, pitching

YANKEES, RED_SOX, CUBS = 147, 111, 112
APRIL = [date(2027, 4, 1) + timedelta(days=day) for day in range(30)]


def invent(mlb):
    """Through April 2027: Judge is 45-for-120, Hot Rookie 60-for-120, Cold Catcher 15-for-120, the rest 30-for-120."""
    judge = mlb.add("Aaron Judge", born="1992-04-26").play(date(2026, 7, 1), 150, 500, homeRuns=45, strikeOuts=150)
    hot, cold = mlb.add("Hot Rookie", born="2004-01-02"), mlb.add("Cold Catcher", position="C")
    for number, day in enumerate(APRIL):
        judge.play(day, 1 + number % 2, 4, homeRuns=number % 2, strikeOuts=1)
        hot.play(day, 2, 4, strikeOuts=1)
        cold.play(day, number % 2, 4, strikeOuts=2)
    for team, last_name in ((YANKEES, "Pinstripe"), (RED_SOX, "Fenway"), (CUBS, "Wrigley")):
        for first_name in ["Abe", "Bo", "Cy", "Del", "Ed", "Flip", "Gus", "Hal", "Ike"][: 6 if team == YANKEES else 9]:
            player = mlb.add(f"{first_name} {last_name}", team)
            player.play(date(2026, 7, 1), 140, 560, homeRuns=15, doubles=25, strikeOuts=125, baseOnBalls=50)
            for number, day in enumerate(APRIL):
                player.play(day, 1, 4, strikeOuts=1, doubles=int(number % 5 == 0), homeRuns=int(number % 10 == 1))
    mlb.add("Only Pitches", position="P")
    mlb.add("Batting Pitcher", position="P").play(APRIL[0], 30, 30)
    _invent_pitching(mlb)
    lines = {"vl": (5, 30), "vr": (40, 90), "risp": (12, 30), "h": (25, 60), "a": (20, 60)}
    judge.splits = {code: batting({"hits": hits, "atBats": at_bats}) for code, (hits, at_bats) in lines.items()}
    ace = named(mlb, "Ace Fenway")
    judge.against[ace.id] = batting({"hits": 8, "atBats": 15, "homeRuns": 2, "baseOnBalls": 3})
    ace.splits = {
        code: pitching({"outs": 54, "earnedRuns": runs, "hits": 9, "atBats": 63}) for code, runs in (("h", 1), ("a", 5))
    }


def _invent_pitching(mlb):
    """Ace Fenway has a 1.50 ERA in 36 innings, the other starters 4.50, and Long Relief 0.00 in 12."""
    for team, last_name in ((YANKEES, "Pinstripe"), (RED_SOX, "Fenway"), (CUBS, "Wrigley")):
        for turn, first_name in enumerate(["Ace", "Buck", "Chip", "Dutch", "Earl"]):
            pitcher, ace = mlb.add(f"{first_name} {last_name}", team, position="P"), (team, turn) == (RED_SOX, 0)
            usual = {"strikeOuts": 160, "baseOnBalls": 58, "homeRuns": 22, "gamesPitched": 32, "gamesStarted": 32}
            pitcher.pitch(date(2026, 7, 1), 540, 85, 170, **usual)
            for day in APRIL[turn::5]:
                pitcher.pitch(
                    day,
                    18,
                    1 if ace else 3,
                    3 if ace else 6,
                    strikeOuts=9 if ace else 5,
                    baseOnBalls=2,
                    homeRuns=1 - ace,
                )
    reliever = mlb.add("Long Relief", position="P")
    for day in APRIL[::2][:12]:
        reliever.pitch(day, 3, 0, 1, strikeOuts=1)
    named(mlb, "Cold Catcher").pitch(APRIL[9], 0, 3, 4)
    mlb.records[2026] = {YANKEES: (94, 68, 800, 680), RED_SOX: (81, 81, 720, 720), CUBS: (68, 94, 660, 780)}
    mlb.records[2027] = {YANKEES: (21, 9, 170, 120), RED_SOX: (15, 15, 130, 130), CUBS: (9, 21, 110, 160)}


def named(mlb, name):
    return next(player for player in mlb.players if player.name == name)


def schedule_season(mlb):
    """30 games are played and 100 are left, one of them listed twice. Spring and a cancelled one don't count."""
    for day in APRIL:
        mlb.schedule(day, code="F")
    for day in range(100):
        mlb.schedule(mlb.today + timedelta(days=day))
    mlb.schedule(APRIL[5], code="D", pk=mlb.games[-1].pk)
    mlb.schedule(date(2027, 9, 26), code="C")
    mlb.schedule(date(2027, 3, 26), kind="S")


def start_game(mlb):
    """Today's Yankees game, in the 7th: Judge is up and 3-for-3, Hot Rookie 0-for-3 and Cold Catcher 1-for-3."""
    listed = [game for game in mlb.games if game.day == mlb.today]
    game = listed[0] if listed else mlb.schedule(mlb.today)
    game.code, game.lineup = "I", [player for player in mlb.players if player.team == YANKEES][:9]
    for player, hits in zip(game.lineup, (3, 0, 1), strict=False):
        today = batting({"hits": hits, "atBats": 3})
        game.lines[player.id] = today, batting(today, *(line for day, line in player.games if day.year == 2027))
    game.arms, game.bases = [named(mlb, "Ace Pinstripe"), named(mlb, "Ace Fenway")], ("first", "second")
    game.visitors = [player for player in mlb.players if player.team == RED_SOX][:9]
    today = pitching({"outs": 19, "earnedRuns": 1, "hits": 4, "atBats": 23, "strikeOuts": 9, "baseOnBalls": 2})
    game.lines[game.arms[1].id] = (
        today,
        pitching(today, *(line for day, line in game.arms[1].outings if day.year == 2027)),
    )
    return game
