"""A manager's closing of a race. The caller must check that a manager is asking."""

from bot.model.contests import State
from bot.model.events import ContestChanged
from bot.model.members import Player
from bot.services import announcements
from bot.services.contests import lifecycle
from bot.services.contests.races import announcing, viewing
from bot.services.contests.races.race import Race
from bot.services.contests.races.refusals import ManagerEntered
from bot.services.context import Context
from bot.storage import contests, members
from bot.storage.database import Connection

NOTICE_SECONDS = 3 * 60
"""The seconds that racers in mid-round get to finish."""


def can_be_closed(race: Race) -> bool:
    return race.contest.open and not race.contest.by_manager


async def preview(ctx: Context, manager: Player, race_id: int) -> Race:
    async with ctx.db.read() as conn:
        return await _for_closing(conn, manager, race_id)


async def close(ctx: Context, manager: Player, race_id: int) -> Race:
    """Close a race at once or, if anyone is in mid-round, after notice. A race that nobody has entered is cancelled."""
    async with ctx.write(manager.club_id) as tx:
        race = await _for_closing(tx.conn, manager, race_id)
        if can_be_closed(race):
            await members.enrol(tx.conn, manager)
            await contests.change(tx.conn, race_id, closer_id=manager.id, by_manager=True)
            if race.in_mid_round:
                await contests.change(tx.conn, race_id, closes_at=min(race.contest.closes_at, tx.now + NOTICE_SECONDS))
                await announcements.queue(tx, announcing.topic(announcing.NOTICE, race.contest))
                await tx.publish(ContestChanged(await viewing.find(tx.conn, manager.club_id, race_id)))
            else:
                await lifecycle.close(tx, race_id, State.CLOSED if race.entries else State.CANCELLED)
    return await viewing.view(ctx, manager.club_id, race_id)


async def _for_closing(conn: Connection, manager: Player, race_id: int) -> Race:
    """The race, unless the manager has entered it and so could close it while they lead."""
    race = await viewing.with_table(conn, await viewing.find(conn, manager.club_id, race_id))
    entered = any(entry.member_id == manager.id for entry in race.entries)
    if can_be_closed(race) and (entered or await contests.is_spent(conn, race_id, manager.id)):
        raise ManagerEntered
    return race
