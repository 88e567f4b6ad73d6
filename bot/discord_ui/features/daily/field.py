"""A daily's field: its picture, and who leads it."""

from bot.discord_ui.shared import field, places, words
from bot.discord_ui.shared.field import Lane
from bot.discord_ui.transport.screen import Picture
from bot.discord_ui.transport.text import plain
from bot.locales import _, ngettext
from bot.model.fields import SHOWN, DayField, Finisher
from bot.model.ranking import Placed
from renderer.paint import signed


def picture(day: DayField, own: Placed[Finisher] | None = None, *, public: bool, if_empty: str = "") -> Picture:
    """The leaders, then `own` result if it is not among them, and then those who are still playing."""
    rows = [*day.leaders, *([own] if own and own not in day.leaders else [])]
    lanes, size, footer = [*map(_lane, rows)], day.results, ""
    if day.playing and day.results + day.playing <= SHOWN:
        lanes += [Lane(person, note=_("on the course")) for person in day.on_the_course]
    elif day.playing:
        footer = ngettext("{n} on the course", "{n} on the course", day.playing)
    own_id = own.entry.person.id if own else None
    return field.picture(lanes, size=size, own_id=own_id, public=public, footer=footer or ("" if lanes else if_empty))


def _lane(row: Placed[Finisher]) -> Lane:
    result = row.entry
    note = words.penalties(result.penalties) if result.penalties else _("given up") if result.given_up else ""
    return Lane(result.person, row.place, row.tied, signed(result.net), max(0, result.score), note)


def who_is_first(day: DayField, *, final: bool) -> str:
    names = [f"**{plain(row.entry.person.name)}**" for row in day.leaders]
    return places.who_is_first(names, day.winners, final=final)
