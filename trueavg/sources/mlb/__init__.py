"""The MLB Stats API: its requests, their cache, and reading the responses."""
