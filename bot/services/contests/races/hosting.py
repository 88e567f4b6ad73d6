"""Opening a race, or a rematch of one."""

from bot.engine.grades import GradedDeal
from bot.engine.rules import Rules
from bot.model.contests import LENGTHS, Contest, NewContest
from bot.model.durations import LONGEST, SHORTEST
from bot.model.members import Player
from bot.model.refusals import NotOnOffer
from bot.model.refusals.contests import BadDuration
from bot.model.rounds import Kind
from bot.services.contests import exclusion, lifecycle
from bot.services.contests.limits import OpenLimits
from bot.services.contests.races import viewing
from bot.services.contests.races.race import Race, Terms
from bot.services.contests.races.refusals import (
    ClubHasTooMany,
    DuelWithSelf,
    HostingTooMany,
    NotTheirRematch,
    OpponentExcluded,
    OpponentGone,
    RaceStillOpen,
)
from bot.services.context import Context, Transaction
from bot.storage import clubs, contests, members, uptime
from bot.storage.database import Connection

LIMITS = OpenLimits(5, HostingTooMany, 20, ClubHasTooMany)


async def host(ctx: Context, player: Player, terms: Terms) -> Race:
    if terms.length not in LENGTHS:
        raise NotOnOffer
    if not SHORTEST <= terms.seconds <= LONGEST:
        raise BadDuration
    if terms.opponent and terms.opponent.id == player.id:
        raise DuelWithSelf
    rules, deals = await _deal(ctx, player, terms)
    async with ctx.write(player.club_id) as tx:
        return await viewing.with_table(tx.conn, await _open(tx, player, terms, rules, deals))


async def rematch(ctx: Context, player: Player, race_id: int) -> tuple[Race, bool]:
    """The race that follows this one on the same terms, and whether this press opened it."""
    race = await viewing.view(ctx, player.club_id, race_id)
    old = race.contest
    if old.open:
        raise RaceStillOpen
    async with ctx.db.read() as conn:
        if (latest := await _latest_rematch(conn, old)).open:
            return await viewing.with_table(conn, latest), False
        extension = sum(pause.seconds for pause in await uptime.pauses_of(conn, old.id))
    seconds = old.entry_until - old.opened_at - extension
    terms = Terms(old.length, old.rules, seconds, _other_duellist(race, player), old.grade, old.handicapped)
    rules, deals = await _deal(ctx, player, terms)
    async with ctx.write(player.club_id) as tx:
        latest = await _latest_rematch(tx.conn, await viewing.find(tx.conn, player.club_id, race_id))
        if latest.open:
            return await viewing.with_table(tx.conn, latest), False
        new = await _open(tx, player, terms, rules, deals)
        await contests.change(tx.conn, latest.id, rematch_id=new.id)
        return await viewing.with_table(tx.conn, new), True


def _other_duellist(race: Race, player: Player) -> Player | None:
    old = race.contest
    if not old.duel:
        return None
    other = old.opponent_id if player.id == old.host_id else old.host_id
    if player.id not in (old.host_id, old.opponent_id):
        raise NotTheirRematch
    if other is None or other not in race.people:
        raise OpponentGone
    return Player(other, player.club_id, race.people[other].name)


async def _latest_rematch(conn: Connection, race: Contest) -> Contest:
    """The last of the rematches that follow a race, or the race itself. At most one race in such a series is open."""
    while race.rematch_id and (following := await contests.get(conn, race.rematch_id)):
        race = following
    return race


async def _check(conn: Connection, host: Player, opponent: Player | None) -> None:
    await exclusion.check(conn, host)
    if opponent and opponent.id in await clubs.excluded(conn, host.club_id):
        raise OpponentExcluded
    LIMITS.check(await contests.open_races(conn, host.club_id, host.id), host)


async def _deal(ctx: Context, player: Player, terms: Terms) -> tuple[Rules, list[GradedDeal]]:
    async with ctx.db.read() as conn:
        await _check(conn, player, terms.opponent)  # checked before dealing too, so that a refusal wastes no deals
        rules = terms.rules or (await members.preferences(conn, player.id)).rules
    return rules, [await ctx.reserve.take(rules, terms.grade) for _hole in range(terms.length)]


async def _open(tx: Transaction, player: Player, terms: Terms, rules: Rules, deals: list[GradedDeal]) -> Contest:
    await _check(tx.conn, player, terms.opponent)
    await members.enrol(tx.conn, player)
    ends_at = tx.now + terms.seconds
    new = NewContest(player.club_id, Kind.RACE, rules, terms.grade, tx.now, ends_at, ends_at)
    new = new._replace(host_id=player.id, handicapped=terms.handicapped)
    if terms.opponent:
        await members.enrol(tx.conn, terms.opponent)
        new = new._replace(opponent_id=terms.opponent.id, duel=True)
    return await lifecycle.create(tx, new, deals)
