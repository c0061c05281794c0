import pytest

from tests.fakes.small_league import schedule_season


@pytest.fixture
def season(mlb):
    schedule_season(mlb)
