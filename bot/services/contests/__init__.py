"""Contests, in which each entrant has one attempt at the same deals before a closing time. Each kind has a folder."""
