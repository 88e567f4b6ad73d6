"""Reading and suggesting a tournament's start, which can be a duration or a time, and asking which was meant."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from bot.discord_ui.features.tournaments import actions
from bot.discord_ui.shared.durations import duration_suggestions, seconds_in
from bot.discord_ui.transport.screen import GREEN, Beside, Button, Screen
from bot.discord_ui.transport.text import lines, small, when
from bot.locales import _, day_name, typed, typed_moments
from bot.model.calendar import tzinfo_of
from bot.model.dates import moment_in
from bot.model.durations import SHORTEST
from bot.model.moments import moments_meant
from bot.model.refusals.contests import BadDuration
from bot.model.tournaments import LONGEST_SIGN_UP
from bot.services.clubs import zones

_HOUR = r"(?:0?[5-9]|1[0-9]|2[0-3])"
"""An hour at which people meet. Text that begins with a smaller number, such as `1:30` or `2h`, is a duration."""


def meant(text: str, now: float, zone: str) -> list[float]:
    """Every start within a tournament's limits that `text` can mean, earliest first."""
    text = text.removesuffix(f"({zones.shown(zone)})").strip()  # a client may send a suggestion's label
    seconds = _as_duration(text, now)
    if moment := moment_in(text):
        found = {float(moment)}
    elif seconds and not _is_also_a_time(text):
        return [now + seconds]
    else:
        found = {moment for way in typed_moments.spoken(text) for moment in moments_meant(way, now, zone)}
        if hours := re.fullmatch(r"([5-9]|1[0-2]):([0-5][0-9])", text):  # `8:30` can also be hours and minutes
            seconds = 3600 * int(hours[1]) + 60 * int(hours[2])
        found |= {now + seconds} if seconds else set()
    by_minute = {moment // 60: moment for moment in sorted(found, reverse=True)}
    return sorted(moment for moment in by_minute.values() if now + SHORTEST <= moment < now + LONGEST_SIGN_UP)


def _as_duration(text: str, now: float) -> float | None:
    with suppress(BadDuration):
        return seconds_in(text, now)
    return None


def _is_also_a_time(duration: str) -> bool:
    """Whether a duration is also how the reader writes a time: `20.30`, or in French `9h30` and `20 heures`."""
    if re.fullmatch(rf"{_HOUR}\.[0-5][0-9]", duration):
        return True
    if "h" not in typed.hour_words():
        return False
    after_noon = any(int(way.hour) > 12 or way.part for way in typed_moments.spoken(duration))
    with_h = re.fullmatch(rf"{_HOUR} ?h ?(?:[0-5][0-9])?", duration.lower()) is not None
    return after_noon or with_h


def suggestions(text: str, now: float, zone: str) -> list[tuple[str, str]]:
    """The times that the text can mean, by the club's clock, and then the durations."""
    times = [] if _as_duration(text, now) and not _is_also_a_time(text.strip()) else meant(text, now, zone)
    return [*((_label(moment, zone), when(moment, "f")) for moment in times), *duration_suggestions(text, now)]


def _label(moment: float, zone: str) -> str:
    local = datetime.fromtimestamp(moment, tzinfo_of(zone))
    return f"{day_name(local.date(), year=False)} {local:%H:%M} ({zones.shown(zone)})"


def question(draft_id: int, starts: Sequence[float]) -> Screen:
    rows = [
        Beside(
            lines(when(start, "f"), small(when(start))),
            Button(_("This one"), actions.PickStart(draft_id, f"{start:.0f}"), "success"),
        )
        for start in starts
    ]
    return Screen([f"### {_('Which start do you mean?')}", *rows], accent=GREEN)
