"""Suggestions for a command's date option."""

from datetime import date

from bot.discord_ui.transport.request import Request
from bot.locales import _, day_name
from bot.locales import typed as typed_in
from bot.model.calendar import ONE_DAY, Day
from bot.model.dates import days_meant
from bot.services.standings.tables import past_days


def _day_label(day: date, today: date) -> str:
    named = _("Yesterday, {day}", day=day_name(day)) if day == today - ONE_DAY else day_name(day)
    return f"{named} ({day})"


def days_typed(text: str, today: Day) -> list[date]:
    return days_meant(typed_in.day(text), today)


def day_suggestions(days: list[date], today: Day, typed: str) -> list[tuple[str, str]]:
    """Suggest the days whose label contains the typed text, or that the text can mean."""
    labels, meant = {day: _day_label(day, today.date) for day in days}, days_typed(typed, today)
    return [
        (label, str(day)) for day, label in labels.items() if day in meant or typed.strip().lower() in label.lower()
    ]


async def suggest_days(request: Request, text: str) -> list[tuple[str, str]]:
    today, closed = await past_days(request.ctx, request.player.club_id)
    return day_suggestions(closed, today, text)
