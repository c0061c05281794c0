"""From what a fan typed to a number, a line, a date, a stat, a player or a team."""
