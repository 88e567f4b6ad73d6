"""One member's record: in one club or, for the member alone, in all of theirs."""

from bot.model.matches import Record
from bot.model.members import Player
from bot.model.standings import Points, Tally, Wins
from bot.model.stats import Rivalry, Stats
from bot.model.streaks import Streak
from bot.services.context import Context
from bot.services.standings import handicaps, streaks
from bot.storage import bests, clubs, matches, members, personal, stats, tallies
from bot.storage.database import Connection

RECENT = 12
RIVALS = 4


async def tallies_of(conn: Connection, club_id: int, member_id: int, *, everywhere: bool) -> dict[int, Tally]:
    """A member's tallies by club, with the club of their most dailies first. It is empty if they have no record."""
    if everywhere:
        found = await personal.clubs_of(conn, member_id)
        return dict(sorted(found.items(), key=lambda item: (-item[1].dailies, item[0])))
    tally = await tallies.of_member(conn, club_id, member_id)
    return {club_id: tally} if tally else {}


async def of_member(
    ctx: Context, asker: Player, member_id: int, *, alone: bool = False, all_rivals: bool = False
) -> Stats | None:
    """A member's record in the asker's club. An asker who is `alone` gets their own record in all clubs together.

    It has the head-to-head against one member, or with `all_rivals` against `RIVALS`.
    """
    club_id, everywhere = asker.club_id, alone and member_id == asker.id
    async with ctx.db.read() as conn:
        if not (held := await tallies_of(conn, club_id, member_id, everywhere=everywhere)):
            return None
        home, totals = next(iter(held)), held.values()
        running = {
            each: await streaks.of_member(conn, each, member_id, (await clubs.today(conn, each, ctx.clock())).date)
            for each in held
        }
        return Stats(
            (await members.people(conn, home, [member_id]))[member_id],
            Points(sum(tally.points for tally in totals), sum(tally.dailies for tally in totals)),
            Wins(sum(tally.wins for tally in totals), sum(tally.races for tally in totals)),
            _streak_to_show(running, club_id),
            await stats.hole_stats(conn, held.keys(), member_id),
            await bests.scores(conn, member_id, club_id, anywhere=everywhere),
            await stats.recent_holes(conn, held.keys(), member_id, RECENT),
            await _rivals(conn, asker, member_id, RIVALS if all_rivals else 1),
            await handicaps.progress(conn, home, member_id),
            any(streak.at_risk for each, streak in running.items() if each != club_id),
        )


def _streak_to_show(running: dict[int, Streak], club_id: int) -> Streak:
    """The longest of a member's streaks, with their best anywhere, and any chance that they can take in this club."""
    longest = max(running.values(), key=lambda streak: streak.days)
    chance = running.get(club_id, Streak()).chance
    return longest._replace(best=max(streak.best for streak in running.values()), chance=chance)


async def _rivals(conn: Connection, asker: Player, member_id: int, count: int) -> list[Rivalry]:
    """The asker, then those met in most matches and races, and then those met in most recent dailies.

    Dailies are counted only against the few who are shown, since a large club plays each one with hundreds.
    """
    club_id, never, found = asker.club_id, Record(), dict[int, tuple[Record, Record, Record]]()
    raced, matched = await stats.in_races(conn, club_id, member_id), await matches.records(conn, club_id, member_id)
    met = sorted({*raced, *filter(None, matched)}, key=lambda o: (-sum(raced.get(o, never) + matched.get(o, never)), o))
    if len(met) < count:
        met += await stats.met_lately(conn, club_id, member_id, count)
    left_out = {member_id, *await clubs.excluded(conn, club_id)}
    for other in dict.fromkeys([asker.id, *met]):
        if other not in left_out and len(found) < count:
            dailies = await stats.in_dailies(conn, club_id, member_id, other)
            records = dailies, matched.get(other, never), raced.get(other, never)
            if any(map(any, records)):
                found[other] = records
    names = await members.names(conn, club_id, found)
    return [Rivalry(names[other], *records) for other, records in found.items() if other in names]
