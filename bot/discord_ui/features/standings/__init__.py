"""Leaderboards, past seasons and stats."""
