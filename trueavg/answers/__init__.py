"""A module per question, each returning a frozen, unrounded result."""
