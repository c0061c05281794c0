"""The game itself: box scores, seasons, careers, clubs, the calendar and the stats on offer."""
