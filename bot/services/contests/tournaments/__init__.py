"""Tournaments: knockouts and stroke play. `bracket` works out who goes through."""
