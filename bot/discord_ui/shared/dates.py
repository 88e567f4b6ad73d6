"""Suggestions for a command's date option."""

from contextlib import suppress
from datetime import date

from bot.discord_ui.transport.request import Request
from bot.locales import _, day_name
from bot.locales import typed as typed_in
from bot.model.calendar import ONE_DAY
from bot.model.dates import read_day
from bot.model.refusals import Refusal
from bot.services.standings.tables import past_days


def _day_label(day: date, today: date) -> str:
    named = _("Yesterday, {day}", day=day_name(day)) if day == today - ONE_DAY else day_name(day)
    return f"{named} ({day})"


def day_suggestions(days: list[date], today: date, typed: str) -> list[tuple[str, str]]:
    """Suggest the days whose label contains the typed text, or that the text names."""
    offered, meant = [(_day_label(day, today), str(day)) for day in days], ""
    with suppress(Refusal):
        meant = str(read_day(typed_in.day(typed), today))
    return [(label, value) for label, value in offered if value == meant or typed.strip().lower() in label.lower()]


async def suggest_days(request: Request, text: str) -> list[tuple[str, str]]:
    today, closed = await past_days(request.ctx, request.player.club_id)
    return day_suggestions(closed, today, text)
