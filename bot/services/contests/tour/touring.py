"""A member's progress on the tour, and starting a match."""

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.members import Player
from bot.model.rounds import Kind, NewRound
from bot.model.tour import HOLES, Animal, Progress
from bot.model.views import Play
from bot.services.contests.tour import lines
from bot.services.context import Context
from bot.services.play import moves
from bot.services.standings.tables import Table
from bot.storage import members, rounds, tour

FIRST_GRADE, LATER_GRADE = Grade.GENTLE, Grade.FAIR
"""The grades of a match's holes. On gentle deals alone, the strongest opponents would score much alike."""
STARS: Table[int] = Table(lambda conn, club_id, _day: tour.stars_of_club(conn, club_id), lambda stars: -stars)


async def progress(ctx: Context, player: Player, rules: Rules | None = None) -> Progress:
    """The member's tour under these rules, or else under those of their last match, or else their own."""
    async with ctx.db.read() as conn:
        rules = rules or await tour.latest_rules(conn, player.id) or (await members.preferences(conn, player.id)).rules
        return await tour.progress(conn, player.id, rules)


async def stars(ctx: Context, asker: Player, member_id: int) -> int:
    async with ctx.db.read() as conn:
        return await tour.stars_of_member(conn, asker.club_id, member_id, own=member_id == asker.id)


async def tee_off(ctx: Context, player: Player, rules: Rules, opponent: int) -> Play | None:
    """Start or resume a match. Returns None if this opponent is locked, or a match against another is undecided."""
    found = await progress(ctx, player, rules)
    animal = found.opponent(opponent)
    return await _start_or_resume(ctx, player, found, animal) if animal == opponent else None


async def play_next(ctx: Context, player: Player) -> Play:
    found = await progress(ctx, player)
    return await _start_or_resume(ctx, player, found, found.opponent())


async def _start_or_resume(ctx: Context, player: Player, found: Progress, animal: Animal) -> Play:
    round_id = found.undecided.id if found.undecided else await _create(ctx, player, found.rules, animal)
    return await moves.view(ctx, player, round_id)


async def _create(ctx: Context, player: Player, rules: Rules, animal: Animal) -> int:
    deal = await ctx.reserve.take(rules, FIRST_GRADE)
    async with ctx.write(player.club_id, member_id=player.id) as tx:
        if begun_meanwhile := (await tour.progress(tx.conn, player.id, rules)).undecided:
            return begun_meanwhile.id
        await members.enrol(tx.conn, player)
        new = NewRound(player.club_id, player.id, Kind.TOUR, rules, HOLES, LATER_GRADE, start_key=animal.start_key)
        round_ = await rounds.get(tx.conn, await rounds.create(tx.conn, new, [deal], tx.now))
        assert round_ is not None
        await tour.add(tx.conn, round_.id, player.id, rules, animal)
        await lines.begin_hole(tx, round_)
        return round_.id
