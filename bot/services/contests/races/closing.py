"""A race's last call, which its host or a manager gives so that it closes soon."""

from bot.model.contests import Contest, State
from bot.model.events import ContestChanged
from bot.model.members import Player
from bot.services import announcements
from bot.services.contests import exclusion, lifecycle
from bot.services.contests.races import announcing, viewing
from bot.services.contests.races.policy import LAST_CALL_SECONDS
from bot.services.contests.races.race import Race
from bot.services.contests.races.refusals import NotTheirLastCall
from bot.services.context import Context
from bot.services.play import results
from bot.storage import contests, members, rounds
from bot.storage.database import Connection


def awaits_last_call(race: Contest) -> bool:
    return race.open and race.last_call_at is None


async def preview(ctx: Context, player: Player, race_id: int, *, manager: bool) -> Race:
    async with ctx.db.read() as conn:
        return await viewing.with_table(conn, await _checked(conn, player, race_id, manager))


async def give_last_call(ctx: Context, player: Player, race_id: int, *, manager: bool) -> tuple[Race, bool]:
    """Give a race its last call, or cancel it if nobody has entered. Returns it, and whether this gave the call."""
    async with ctx.write(player.club_id) as tx:
        race, given = await _checked(tx.conn, player, race_id, manager), False
        if awaits_last_call(race):
            await members.enrol(tx.conn, player)
            await contests.change(tx.conn, race_id, closer_id=player.id, by_manager=player.id != race.host_id)
            if given := bool(await rounds.in_contest(tx.conn, race_id)):
                closes_at = min(race.closes_at, tx.now + LAST_CALL_SECONDS)
                await contests.change(tx.conn, race_id, last_call_at=tx.now, closes_at=closes_at)
                await announcements.queue(tx, announcing.topic(announcing.NOTICE, race))
                await tx.publish(ContestChanged(await viewing.find(tx.conn, player.club_id, race_id)))
            else:
                await lifecycle.close(tx, race_id, State.CANCELLED)
    return await viewing.view(ctx, player.club_id, race_id), given


async def _checked(conn: Connection, player: Player, race_id: int, manager: bool) -> Contest:
    """Find a race. If its last call has yet to be given, refuse a member who may not give it."""
    race = await viewing.find(conn, player.club_id, race_id)
    if awaits_last_call(race) and not manager:
        if player.id != race.host_id:
            raise NotTheirLastCall(race.closes_at)
        await exclusion.check(conn, player)
    return race


async def note_called(ctx: Context, player: Player, race_id: int) -> bool:
    """Make a host's finished round final, as a `Call it` button does. Returns whether this member has such a round."""
    async with ctx.write(player.club_id) as tx:
        race = await viewing.find(tx.conn, player.club_id, race_id)
        mine = await rounds.attempt(tx.conn, race_id, player.id)
        if not race.open or player.id != race.host_id or mine is None or mine.net is None:
            return False
        await results.finalise(tx, mine.id, called=True)
    return True
