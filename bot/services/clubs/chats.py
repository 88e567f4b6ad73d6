"""The settings of the daily in a DM or group DM. There are no managers, so any member may change them once a week."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.calendar import ONE_DAY, Day, Schedule, day_at
from bot.model.refusals.chats import AlreadySo, ChangedThisWeek
from bot.model.refusals.clubs import UnknownZone
from bot.services import languages
from bot.services.clubs import zones
from bot.services.context import Context
from bot.storage import clubs, schedules

_BETWEEN_CHANGES = timedelta(days=7)


class TermChanges(NamedTuple):
    """The changes that a member asks for. None leaves a setting as it is."""

    zone: str | None = None
    rules: Rules | None = None
    deal: Grade | Literal["week"] | None = None


class Terms(NamedTuple):
    zone: str
    rules: Rules
    fixed_grade: Grade | None

    @classmethod
    def of(cls, day: Day) -> "Terms":
        return cls(day.zone, day.rules, day.fixed_grade)

    def changed_by(self, wanted: TermChanges) -> "Terms":
        zone = self.zone if wanted.zone is None else zones.find_zone(wanted.zone)
        if zone is None:
            raise UnknownZone
        return Terms(
            zone, wanted.rules or self.rules, None if wanted.deal == "week" else wanted.deal or self.fixed_grade
        )


class Chat(NamedTuple):
    today: Day
    tomorrow: Day
    free_on: date | None
    """The day from which the settings can be changed again, or None if they can be changed now."""


def _chat(calendar: Sequence[Schedule], now: float) -> Chat:
    today = day_at(calendar, now)
    # The latest change was made on the day before it took effect.
    free_on = calendar[-1].first_day - ONE_DAY + _BETWEEN_CHANGES if calendar else today.date
    return Chat(today, day_at(calendar, today.ends_at), free_on if free_on > today.date else None)


async def view(ctx: Context, club_id: int) -> Chat:
    async with ctx.db.read() as conn:
        return _chat(await clubs.schedules_of(conn, club_id), ctx.clock())


async def change(ctx: Context, club_id: int, wanted: TermChanges) -> Chat:
    """Change the chat's daily from tomorrow. Today's hole, and when it ends, stay as they are."""
    async with ctx.write(club_id) as tx:
        today, tomorrow, free_on = _chat(await clubs.schedules_of(tx.conn, club_id), tx.now)
        terms = Terms.of(tomorrow).changed_by(wanted)
        if terms == Terms.of(tomorrow):
            raise AlreadySo
        if free_on:
            raise ChangedThisWeek(free_on)
        await clubs.ensure(tx.conn, club_id)
        await clubs.put_schedule(tx.conn, club_id, Schedule(tomorrow.date, today.ends_at, *terms))
        return _chat(await clubs.schedules_of(tx.conn, club_id), tx.now)


async def take_back(ctx: Context, club_id: int, changed: Chat) -> None:
    """Undo a change that the chat could not be told of, so that it can be made again at once."""
    async with ctx.write(club_id) as tx:
        await schedules.withdraw(tx.conn, club_id, changed.tomorrow.date, tx.now)


async def set_language(ctx: Context, club_id: int, language: str) -> None:
    """Change the chat's language at once. It affects no result, so there is no weekly limit."""
    async with ctx.write(club_id) as tx:
        await languages.set_for_club(tx, club_id, language)
