"""A package for each command: its question, its answer and its reply."""
