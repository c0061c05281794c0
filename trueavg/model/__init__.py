"""The player model applied to real seasons, and what else the answers compute."""
