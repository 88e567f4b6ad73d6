"""Changing the cards that a player has not seen, and all that their rival did with those cards."""

from contextlib import asynccontextmanager
from functools import partial

from bot.engine.computer import Level, computer_line
from bot.engine.deal import Deal
from bot.engine.hole import Hole
from bot.engine.par import par_line
from bot.model.tour import Animal
from bot.services.contests.tour.styles import line_of
from bot.storage.schema import holes, rounds
from tests.world import round_id

_COMPUTERS = [
    *(partial(computer_line, level=level) for level in Level),
    *(lambda deal, rules, animal=animal: line_of(animal, deal.code, rules) for animal in Animal),
]


def _played_on_differently(theirs, deal, drawn, rng):
    """A log whose final line is the same until it turns that stock card. After a hint and an undo, it parts."""
    if theirs.position.drawn < drawn:
        return theirs.log
    kept = "".join(f"{run}d" for run in theirs.line.split("d")[:drawn])
    hole = Hole.from_log(deal, theirs.position.rules, kept)
    hole = hole.apply("hdu" if hole.position.stock_left else "")
    played_on_it = theirs.line.split("d")[drawn]
    return hole.log + ("d" * hole.position.stock_left if played_on_it else par_line(hole.position, rng))


@asynccontextmanager
async def stock_swapped(world, shown, code, rng):
    """Put another deal behind a board. The computer plays that deal afresh, and a member's line goes another way."""
    own, deal = await world.hole(shown), Deal.from_code(code)
    was, rules = own.position.deal, own.position.rules
    async with world.ctx.db.read() as conn:
        current = holes.select().join(rounds).where(rounds.c.id == round_id(shown), holes.c.number == rounds.c.hole)
        mine = (await conn.execute(current)).one()
        query = holes.select().where(holes.c.round_id == mine.rival_id, holes.c.number == mine.number)
        theirs = (await conn.execute(query)).first()
    changes = {mine: {"cards": code, "best": mine.best + 3}}
    if mine.computer_line:
        player = next(player for player in _COMPUTERS if player(was, rules) == mine.computer_line)
        changes[mine]["computer_line"] = player(deal, rules)
    if theirs:
        log = _played_on_differently(Hole.from_log(was, rules, theirs.log), deal, own.position.drawn, rng)
        changes[theirs] = {"cards": code, "log": log}

    async def store(row, values):
        async with world.ctx.db.write() as conn:
            which = holes.c.round_id == row.round_id, holes.c.number == row.number
            await conn.execute(holes.update().where(*which).values(values))

    for row, values in changes.items():
        await store(row, values)
    yield
    for row, values in changes.items():
        await store(row, {name: getattr(row, name) for name in values})
