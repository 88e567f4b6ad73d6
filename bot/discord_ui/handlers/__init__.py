"""Each handler understands a request, calls a service and returns a screen. Importing them registers them."""

from bot.discord_ui.handlers import admin, menu, play, privacy, races, review, tables

__all__ = ["admin", "menu", "play", "privacy", "races", "review", "tables"]
