"""A full-size league for the loopback MLB: the bundle's last players, with invented games since."""

from datetime import date, timedelta

import numpy as np

from stats.arrays import Floats
from stats.outcomes import OUTCOMES
from tests.fakes.mlb import FakeMlb, batting, pitching
from trueavg.baseball.box import Column
from trueavg.baseball.clubs import CLUBS
from trueavg.baseball.roles import Role
from trueavg.model.estimates import Estimates
from trueavg.render.card import Json
from trueavg.sources import bundle

POSITIONS = ("LF", "P", "C", "SS")


def _line(counts: Floats) -> Json:
    single, double, triple, homer, strikeout, out, sac_fly, walk, hit_by_pitch, bunt = map(int, counts[: len(OUTCOMES)])
    hits = single + double + triple + homer
    line = {"atBats": hits + strikeout + out, "hits": hits, "doubles": double, "triples": triple, "homeRuns": homer}
    rest = {"strikeOuts": strikeout, "sacFlies": sac_fly, "baseOnBalls": walk, "hitByPitch": hit_by_pitch}
    return batting(line | rest | {"sacBunts": bunt})


def _populate_pitching(mlb: FakeMlb, random: np.random.Generator, days: list[date]) -> None:
    everyone, history = bundle.history(), bundle.history().of(Role.PITCHER)
    last, listed = history.seasons[history.last_year], everyone.seasons[history.last_year]
    talent = Estimates.of(history, last, np.arange(len(last.person)), bundle.parameters().players[Role.PITCHER])

    def outing(row: int, batters: int, games: int, started: int) -> Json:
        line = _line(random.multinomial(batters, talent.now[row, : len(OUTCOMES)]).astype(float))
        runners, outs = (
            line["hits"] + line["baseOnBalls"] - line["homeRuns"],
            line["atBats"] - line["hits"] + line["sacFlies"],
        )
        runs = line["homeRuns"] + int(random.binomial(runners, 0.27))
        return pitching(line | {"outs": outs, "earnedRuns": runs, "gamesPitched": games, "gamesStarted": started})

    for row in np.flatnonzero(last.specialists).tolist():
        player = mlb.players[listed.row(last.person[row]) or 0]
        faced, games, started = int(last.plate_appearances[row]), *map(int, last.box[row, [Column.G, Column.GS]])
        player.position = "P" if player.position == "P" else "TWP"
        for year in range(history.last_year + 1, mlb.today.year):
            player.outings.append((date(year, 7, 1), outing(row, faced, games, started)))
        for day in (day for day in days if random.random() < games / 162):
            player.outings.append((day, outing(row, max(faced // games, 1), 1, int(2 * started > games))))
    for year in range(history.last_year + 1, mlb.today.year + 1):
        for club in CLUBS:
            games = len(days) if year == mlb.today.year else 162
            runs, allowed = random.poisson(random.normal(4.4, 0.35, (2, 1)), (2, games))
            wins = int((runs + random.random(games) - 0.5 > allowed).sum())
            mlb.records[year][club.mlb_id] = wins, games - wins, int(runs.sum()), int(allowed.sum())


def populate(mlb: FakeMlb, seed: int = 1) -> None:
    """Whole seasons up to today's, then that one game by game, with a game in progress for every home team."""
    history, random, today = bundle.history(), np.random.default_rng(seed), mlb.today
    last = history.seasons[history.last_year]
    talent = Estimates.of(history, last, np.arange(len(last.person)), bundle.parameters().players[Role.HITTER])
    opens = date(today.year, 3, 26)
    days = [opens + timedelta(days=day) for day in range(186) if day % 8 != 7]
    for row, person in enumerate(last.person.tolist()):
        born, team = str(history.people.born[person]), history.teams.rows[last.team[row]]
        player = mlb.add(
            history.people.name(person),
            history.teams.mlb_ids[team.franchise],
            f"{born[:4]}-{born[4:6]}-{born[6:]}",
            POSITIONS[last.position[row]],
        )
        player.seasons |= set(range(history.last_year + 1, today.year))
        if last.specialists[row] and (at := talent.season.row(person)) is not None:
            chances, appearances = talent.now[at, : len(OUTCOMES)], int(talent.so_far.plate_appearances[at])
            for year in range(history.last_year + 1, today.year):
                player.games.append((date(year, 7, 1), _line(random.multinomial(appearances, chances).astype(float))))
            for day in days:
                if day < today and random.random() < appearances / 700:
                    player.games.append((day, _line(random.multinomial(random.integers(4, 6), chances).astype(float))))

    for player in mlb.players:
        games = [line for _, line in player.between(opens, today)]
        parts = {"vl": games[::4], "vr": [g for i, g in enumerate(games) if i % 4], "h": games[::2], "a": games[1::2]}
        for year in range(today.year - 4, today.year + 1) if games else ():
            kinds = (f"{kind}{end}" for kind in ("pop", "ground", "fly", "line") for end in ("Outs", "Hits"))
            player.contact[year] = dict(
                zip(kinds, random.poisson([25, 1, 120, 40, 75, 22, 35, 60]).tolist(), strict=True)
            )
            player.minors[year, 11 + player.id % 2] = _line(
                random.multinomial(400, talent.now.mean(axis=0)[: len(OUTCOMES)]).astype(float)
            )
        player.splits = {code: batting(*lines) for code, lines in (parts | {"risp": games[1::4]}).items()}
    _populate_pitching(mlb, random, [day for day in days if day < today])
    for day in sorted({*days, today}):
        for home, away in zip(CLUBS[::2], CLUBS[1::2], strict=True):
            game = mlb.schedule(day, home.mlb_id, away.mlb_id, code="F" if day < today else "S")
            if day == today:
                squad = sorted((p for p in mlb.players if p.team == home.mlb_id), key=lambda p: -len(p.games))
                game.code, game.lineup = "I", squad[:9]
                staffs = ([p for p in mlb.players if p.team == club.mlb_id] for club in (home, away))
                game.arms = [max(staff, key=lambda p: len(p.outings)) for staff in staffs]
                for player in game.lineup:
                    line = _line(random.multinomial(3, talent.now.mean(axis=0)[: len(OUTCOMES)]).astype(float))
                    game.lines[player.id] = line, batting(line, *(g[1] for g in player.between(opens, today)))
