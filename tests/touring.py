"""Playing the tour in tests."""

from bot.engine.pace import score_of
from bot.engine.rules import Rules
from bot.model.tour import Animal
from bot.storage import members, schema
from tests.world import round_id


async def open_up_to(conn, member_id, animal):
    """Give a member one star against each opponent before this one, as if won in a club that has since been deleted."""
    await members.prefer(conn, member_id, rules=Rules.STANDARD)
    first = -100 * (member_id % 10**15)
    rows = [
        {"round_id": first - beaten, "member_id": member_id, "rules": Rules.STANDARD, "opponent": beaten, "stars": 1}
        for beaten in range(1, animal)
    ]
    await conn.execute(schema.tour_matches.insert(), rows)


async def facing(world, member, animal):
    """The first board of a match against this opponent."""
    if animal is not Animal.RABBIT:
        async with world.ctx.db.write() as conn:
            await open_up_to(conn, member.id, animal)
    return await member.tap(await member.slash("golf tour"), "tour-tee")


async def play_as(world, member, shown, holes):
    """Play each hole in a style of `World.line`. "theirs" copies the opponent, and "hint" buys one first."""
    for style in holes:
        if style == "hint":
            shown, style = await member.type(shown, "h"), "best"
        if style == "theirs":
            query = f"SELECT computer_line FROM holes WHERE round_id = {round_id(shown)} ORDER BY number"
            [line] = (await world.sql(query))[-1]
        else:
            line = await world.line(shown, style)
        shown = await member.tap(await member.type(shown, " ".join(line)), "next")
    return shown


async def their_scores(world):
    return [score_of(line) for (line,) in await world.sql("SELECT computer_line FROM holes ORDER BY round_id, number")]


async def give_up(member):
    return await member.tap(await member.tap(await member.slash("golf tour"), "quit-ask"), "quit")
