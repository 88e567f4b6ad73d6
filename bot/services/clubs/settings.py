"""A club's daily settings and its announcement channel."""

from datetime import date
from functools import partial
from typing import Literal, NamedTuple

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.alerts import AlertKind
from bot.model.announcements import PostFailure
from bot.model.calendar import Day, Schedule, day_at
from bot.model.clubs import EARLIEST_POST, Club
from bot.model.dates import read_minute
from bot.model.events import ZoneChosen
from bot.model.members import Player
from bot.model.refusals.clubs import (
    ChampionAManager,
    ChannelNeeded,
    EveryoneAManager,
    PingOnAndOff,
    PostOnAndOff,
    PostTooEarly,
    RoleNeeded,
    UnknownZone,
)
from bot.services import announcements, languages
from bot.services.clubs import fair_play, zones
from bot.services.contests.daily import posts
from bot.services.context import Context, Transaction
from bot.services.matches import weeks
from bot.services.seasons import role
from bot.storage import alerts, clubs, excuses, rounds

NO_ROLE = 0


class Changes(NamedTuple):
    """The options that `/golf-admin setup` was given. None leaves a setting as it is."""

    zone: str | None = None
    rules: Rules | None = None
    channel_id: int | None = None
    announce: bool | None = None
    deal: Grade | Literal["week"] | None = None
    golf_channel_only: bool | None = None
    time: str | None = None
    role_id: int | None = None
    ping: bool | None = None
    champion_role_id: int | None = None
    crown: bool | None = None
    language: str | None = None
    matches: bool | None = None
    manager_role_id: int | None = None
    """`NO_ROLE` takes the manager role away."""


class Status(NamedTuple):
    club: Club
    today: Day
    tomorrow: Day
    next_post_at: float | None
    """When the next card is due. None while today's is on its way, and if the post is off or paused."""
    excluded: set[int]
    excused: frozenset[date]
    unusual: int
    """How many members' play stands out as unusual."""


async def today_in(ctx: Context, club_id: int) -> Day:
    async with ctx.db.read() as conn:
        return await clubs.today(conn, club_id, ctx.clock())


async def chosen_zone(ctx: Context, club_id: int) -> str:
    """The zone that was chosen last, which the daily may follow only from tomorrow."""
    async with ctx.db.read() as conn:
        return await clubs.chosen_zone(conn, club_id, ctx.clock())


async def status(ctx: Context, club_id: int) -> Status:
    """A club's status. It shows any failure of the daily post or the champion's role, so no alert repeats those."""
    async with ctx.db.read() as conn:
        club, schedules = await clubs.get(conn, club_id), await clubs.schedules_of(conn, club_id)
        now = ctx.clock()
        today, due_at = day_at(schedules, now), posts.next_at(club, schedules, now)
        next_post_at = due_at if club.channel_id and not club.post_paused and due_at > now else None
        excluded, excused = await clubs.excluded(conn, club_id), await excuses.of_club(conn, club_id)
        unusual = await fair_play.count_unusual(conn, club_id, now)
    if club.post_failure or club.champion_role_failure:
        async with ctx.db.write(club_id) as conn:
            await alerts.mark_told(conn, club_id, AlertKind.POST, club.channel_id or 0)
            await alerts.mark_told(conn, club_id, AlertKind.ROLE, club_id)
    return Status(club, today, day_at(schedules, today.ends_at), next_post_at, excluded, excused, unusual)


async def setup(ctx: Context, club_id: int, changes: Changes) -> Status:
    """Apply a manager's changes. A new zone, rule set or grade takes effect with tomorrow's daily."""
    zone, rules, channel_id, announce, deal, *_others = changes
    if channel_id and announce is False:
        raise PostOnAndOff
    async with ctx.write(club_id) as tx:
        club, schedules = await clubs.get(tx.conn, club_id), await clubs.schedules_of(tx.conn, club_id)
        today = day_at(schedules, tx.now)
        if channel_id or announce is False:  # forget a failure that was in another channel, or has been mended
            await _forget_failure(tx, club)
        channel_id = None if announce is False else channel_id or club.channel_id
        if announce and not channel_id:
            raise ChannelNeeded
        if zone is not None and (zone := zones.find_zone(zone)) is None:
            raise UnknownZone
        if changes.golf_channel_only and not channel_id:
            raise ChannelNeeded
        kept_to_it = club.golf_channel_only if changes.golf_channel_only is None else changes.golf_channel_only
        await clubs.change(tx.conn, club_id, channel_id=channel_id, golf_channel_only=kept_to_it and bool(channel_id))
        await _set_post(tx, club, changes, zone or day_at(schedules, today.ends_at).zone)
        await role.choose(tx, club_id, changes.champion_role_id, changes.crown)
        await _set_manager_role(tx, club_id, changes.manager_role_id)
        if changes.language:
            await languages.set_for_club(tx, club_id, changes.language)
        if changes.matches is not None:
            await weeks.switch(tx, club_id, on=changes.matches)
        if zone or rules or deal:
            tomorrow = day_at(schedules, today.ends_at)
            fixed = None if deal == "week" else deal or tomorrow.fixed_grade
            schedule = Schedule(tomorrow.date, today.ends_at, zone or tomorrow.zone, rules or tomorrow.rules, fixed)
            await clubs.put_schedule(tx.conn, club_id, schedule)
        if zone:
            await tx.publish(ZoneChosen(club_id, zone))
    return await status(ctx, club_id)


async def _set_manager_role(tx: Transaction, club_id: int, role_id: int | None) -> None:
    """Save the manager role. Call this after saving the champion's role, since the two must differ."""
    if role_id == club_id:  # `@everyone` has the server's id
        raise EveryoneAManager
    if role_id is not None:
        await clubs.change(tx.conn, club_id, manager_role_id=role_id or None)
    club = await clubs.get(tx.conn, club_id)
    if club.manager_role_id and club.manager_role_id == club.champion_role_id:
        raise ChampionAManager


async def _set_post(tx: Transaction, before: Club, changes: Changes, zone: str) -> None:
    """Save the daily post's time and role. A channel that is saved gets today's card at once."""
    change = partial(clubs.change, tx.conn, before.id)
    if changes.time is not None:
        if (minute := read_minute(changes.time, zone)) < EARLIEST_POST:
            raise PostTooEarly
        await change(post_minute=minute)
    if changes.role_id and changes.ping is False:
        raise PingOnAndOff
    if changes.ping and not (changes.role_id or before.role_id):
        raise RoleNeeded
    if changes.role_id or changes.ping is False:
        await change(role_id=changes.role_id)
    if changes.channel_id:
        await change(posted_day=None, post_offered=True, post_paused=False)
        if changes.channel_id != before.channel_id or before.post_paused:
            await change(post_tried_at=None, first_day=None)
        await announcements.queue_again(tx, posts.topic(before.id))
        await announcements.retry_refused(tx, before.id)
    elif before.channel_id and (changes.time or changes.zone):
        await announcements.queue(tx, posts.topic(before.id))  # the job works out when the next card is due


async def retry_failed_post(ctx: Context, club_id: int) -> bool:
    """Post today's card again if Discord refused it, now that the channel is known to work. Returns whether it did."""
    async with ctx.db.read() as conn:
        club, today = await clubs.get(conn, club_id), await clubs.today(conn, club_id, ctx.clock())
    refused = club.post_failure in (PostFailure.FORBIDDEN, PostFailure.REFUSED) and club.posted_day == today.date
    if not (club.channel_id and refused):
        return False
    await setup(ctx, club_id, Changes(channel_id=club.channel_id))
    return True


async def of_club(ctx: Context, club_id: int) -> Club:
    async with ctx.db.read() as conn:
        return await clubs.get(conn, club_id)


async def should_offer_post(ctx: Context, player: Player, round_id: int) -> bool:
    """Whether to offer the daily post to a manager who has finished a round. It is true once for each club."""
    async with ctx.db.read() as conn:
        if (await clubs.get(conn, player.club_id)).post_offered:
            return False
    async with ctx.db.write(player.club_id) as conn:
        club, round_ = await clubs.get(conn, player.club_id), await rounds.get(conn, round_id)
        if club.post_offered or round_ is None or not round_.final:
            return False
        await clubs.change(conn, club.id, post_offered=True)
    return True


async def _forget_failure(tx: Transaction, club: Club) -> None:
    if club.post_failure:
        await clubs.change(tx.conn, club.id, post_tried_at=None, post_failure=None, post_error_code=None)
    await alerts.clear(tx.conn, club.id, AlertKind.POST, club.channel_id or 0)
