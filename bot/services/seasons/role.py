"""Giving a role to the reigning champions, who are the winners of the latest season that was won."""

from typing import Protocol

from bot.model.alerts import Alert, AlertKind
from bot.model.announcements import Undelivered
from bot.model.jobs import Job, JobKind, Topic
from bot.model.refusals.seasons import ChampionRoleNeeded, CrownOnAndOff, RoleNotCreated
from bot.model.seasons import RoleFailure
from bot.services.context import Context, Transaction
from bot.storage import alerts, clubs, jobs, seasons

_UNKNOWN_MEMBER, _UNKNOWN_ROLE = 10007, 10011
_OUT_OF_REACH = (RoleFailure.BOT_ABSENT, RoleFailure.NO_PERMISSION, RoleFailure.TOO_HIGH, RoleFailure.UNREACHABLE)
_AGAIN_AFTER: dict[RoleFailure | None, float | None] = {
    RoleFailure.UNREACHABLE: 300.0,
    RoleFailure.REFUSED: None,
    RoleFailure.DELETED: None,
}
"""The seconds before another try, by failure. Refusals count towards a ban, so None waits for the next hand-over."""
_LOOK_AGAIN = 3600.0
"""The seconds before the next look in any other case. The bot gets no event when a champion rejoins the server."""


class Roles(Protocol):
    """A server's roles. Each call that is awaited raises `Undelivered` if it fails."""

    def role_failures(self, club_id: int, role_id: int) -> list[RoleFailure]: ...
    async def create_role(self, club_id: int, name: str) -> int: ...
    async def has_role(self, club_id: int, member_id: int, role_id: int) -> bool: ...
    async def set_role(self, club_id: int, member_id: int, role_id: int, *, held: bool) -> None: ...


async def queue(tx: Transaction, club_id: int) -> None:
    if (await clubs.get(tx.conn, club_id)).champion_role_id or await seasons.holders(tx.conn, club_id):
        await jobs.schedule(tx.conn, Topic(JobKind.CHAMPION_ROLE, club_id, club_id), tx.now)


async def choose(tx: Transaction, club_id: int, role_id: int | None, crown: bool | None) -> None:
    """Save the champion's role. `crown=False` stops giving it, and `crown=True` tries the hand-over again."""
    if role_id is None and crown is None:
        return
    if role_id and crown is False:
        raise CrownOnAndOff
    if crown and not (role_id := role_id or (await clubs.get(tx.conn, club_id)).champion_role_id):
        raise ChampionRoleNeeded
    await clubs.change(tx.conn, club_id, champion_role_id=role_id, champion_role_failure=None)
    await alerts.clear(tx.conn, club_id, AlertKind.ROLE, club_id)
    await queue(tx, club_id)


async def create(ctx: Context, club_id: int, roles: Roles, name: str, offer_id: int) -> int:
    """Create a role with no permissions, make it the champion's, and return its id.

    `offer_id` is the message that offered this. Discord's ids rise with time, so a champion's role with a higher id
    was made after the offer. While that role exists, a second press returns it and creates no other.
    """
    async with ctx.one_at_a_time("creating a role", club_id):
        async with ctx.db.read() as conn:
            role_id = (await clubs.get(conn, club_id)).champion_role_id or 0
        if role_id > offer_id and RoleFailure.DELETED not in roles.role_failures(club_id, role_id):
            return role_id
        try:
            role_id = await roles.create_role(club_id, name)
        except Undelivered as undelivered:
            raise RoleNotCreated from undelivered
        async with ctx.write(club_id) as tx:
            await choose(tx, club_id, role_id, None)
        return role_id


async def hand_over(ctx: Context, job: Job, roles: Roles) -> float | None:
    club_id = job.topic.subject_id
    try:
        failure = await _hand_over(ctx, club_id, roles)
    except Undelivered as undelivered:
        failure = RoleFailure.REFUSED if undelivered.lasting else RoleFailure.UNREACHABLE
    async with ctx.write(club_id) as tx:
        await clubs.change(tx.conn, club_id, champion_role_failure=failure)
        if failure is None:
            await alerts.clear(tx.conn, club_id, AlertKind.ROLE, club_id)
        elif failure is not RoleFailure.UNREACHABLE:
            await alerts.add(tx.conn, club_id, Alert(AlertKind.ROLE, club_id, failure))
            await seasons.drop_erased_holders(tx.conn, club_id)  # no id is kept for a hand-over that may never work
        if not (failure or (await clubs.get(tx.conn, club_id)).champion_role_id):
            return None
    wait = _AGAIN_AFTER.get(failure, _LOOK_AGAIN)
    return None if wait is None else ctx.clock() + wait


async def _hand_over(ctx: Context, club_id: int, roles: Roles) -> RoleFailure | None:
    async with ctx.db.read() as conn:
        role_id, holders = (await clubs.get(conn, club_id)).champion_role_id, await seasons.holders(conn, club_id)
        reigning = next((s.champions for s in await seasons.of_club(conn, club_id) if s.won_at is not None), [])
    failures = roles.role_failures(club_id, role_id) if role_id else []
    wanted = [(champion.member_id, role_id) for champion in reigning] if role_id and not failures else []
    stuck = []
    for member_id, held_id in holders:
        if (member_id, held_id) not in wanted:
            stuck += await _take_back(ctx, roles, club_id, member_id, held_id)
    for member_id, wanted_id in wanted:
        await _give(ctx, roles, club_id, member_id, wanted_id)
    return next(iter(failures + stuck), None)


async def _take_back(ctx: Context, roles: Roles, club_id: int, member_id: int, role_id: int) -> list[RoleFailure]:
    """Take the role from a former champion, even if it has gained permissions since. Returns what prevented that."""
    failures = roles.role_failures(club_id, role_id)
    if in_the_way := [failure for failure in failures if failure in _OUT_OF_REACH]:
        return in_the_way
    try:
        if RoleFailure.DELETED not in failures:
            await roles.set_role(club_id, member_id, role_id, held=False)
    except Undelivered as undelivered:
        if undelivered.code not in (_UNKNOWN_MEMBER, _UNKNOWN_ROLE):
            raise
    async with ctx.db.write_one() as conn:
        await seasons.drop_holder(conn, club_id, member_id, role_id)
    return []


async def _give(ctx: Context, roles: Roles, club_id: int, member_id: int, role_id: int) -> None:
    """Give the role to a champion who is still in the server.

    One who already has it from a manager is not recorded as a holder, so it is never taken from them.
    """
    has_it = None
    try:
        if has_it := await roles.has_role(club_id, member_id, role_id):
            return
        async with ctx.db.write_one() as conn:  # record first, so that after a crash it is still taken back
            await seasons.add_holder(conn, club_id, member_id, role_id)
        await roles.set_role(club_id, member_id, role_id, held=True)
    except Undelivered as undelivered:
        if undelivered.lasting and has_it is False:
            async with ctx.db.write_one() as conn:
                await seasons.drop_holder(conn, club_id, member_id, role_id)
        if undelivered.code != _UNKNOWN_MEMBER:
            raise
