"""Leaderboards, stats, streaks, handicaps and personal bests."""
