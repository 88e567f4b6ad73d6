"""Reading a race as it stands, with its table."""

from bot.model.contests import Contest
from bot.model.rounds import common_grade
from bot.services.contests.races.policy import RacePolicy
from bot.services.contests.races.race import Race
from bot.services.contests.races.refusals import NoSuchRace
from bot.services.context import Context
from bot.storage import clubs, contests, fields, members, rounds, voids
from bot.storage.database import Connection


async def find(conn: Connection, club_id: int, race_id: int) -> Contest:
    race = await contests.race(conn, club_id, race_id)
    if race is None:
        raise NoSuchRace
    return race


async def with_table(conn: Connection, contest: Contest) -> Race:
    entries, excluded = await rounds.in_contest(conn, contest.id), await clubs.excluded(conn, contest.club_id)
    listed = [entry for entry in entries if entry.member_id not in excluded]
    unlisted = [entry for entry in entries if entry.member_id in excluded]
    finishers = [row for row in RacePolicy().finishers(entries) if row.entry.member_id not in excluded]
    others = sorted((entry for entry in listed if entry.net is None or entry.void), key=lambda e: (e.void, -e.hole))
    named = [contest.host_id, contest.opponent_id, contest.closer_id, *(entry.member_id for entry in entries)]
    nets = await rounds.nets_by_round(conn, [entry.id for entry in entries]) if contest.length > 1 else {}
    grade = common_grade(deal.grade for deal in await contests.deals(conn, contest.id))
    people, voided = await members.people(conn, contest.club_id, named), await voids.in_contests(conn, [contest.id])
    left = await fields.cards_left(conn, [row.entry.id for row in finishers]) if finishers else {}
    return Race(contest, finishers, others, unlisted, people, left, nets, grade, voided)


async def view(ctx: Context, club_id: int, race_id: int) -> Race:
    async with ctx.db.read() as conn:
        return await with_table(conn, await find(conn, club_id, race_id))


async def listed(ctx: Context, club_id: int, offset: int, limit: int) -> list[Race]:
    async with ctx.db.read() as conn:
        return [await with_table(conn, contest) for contest in await contests.races(conn, club_id, offset, limit)]
