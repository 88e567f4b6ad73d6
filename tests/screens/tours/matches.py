"""A rival on the board, and a week's match from its first daily to Monday's card."""

from tests.screens.budgets import BOARD, CARD, MENU, RESULT, STATS
from tests.world import DAY


async def tour(world, visit):
    ann, bob, cy, boss = world.ann, world.bob, world.cy, world.boss
    others = [world.club.member(name) for name in ("Dev", "Eli", "Fay", "Gus")]

    async def card(title):
        await world.ticks(5)
        cards = [post for post in world.discord.posts(world.club) if post.tagged("card-play")]
        return visit(title, world.discord.latest(cards[-1]), CARD)

    await boss.slash("golf-admin setup", channel=world.club)
    visit("No match yet", await ann.slash("golf match"))
    for first in (True, False):
        for at, member in enumerate((ann, bob, cy, boss, *others)):
            await world.daily(member, "par" if at else "best")
        if first:
            visit("Against the computer", await ann.slash("golf match"))
        await world.ticks(DAY)
    await world.ticks(5 * DAY)
    visit("Monday's match", await bob.slash("golf match"))
    await world.daily(ann, "par")
    board = visit("A friend on the board", await bob.type(await bob.slash("golf daily"), "d d d"), BOARD)
    result = visit("The first day's result", await world.finish(bob, board), RESULT)
    visit("Its figures", await bob.tap(result, "figures"))
    for member in (boss, others[0], others[2]):
        await world.daily(member)
    await world.ticks(DAY)
    await card("Tuesday's news")
    review = await world.arrived(await bob.tap(result, "review"))
    visit("Where the lines parted", await bob.tap(visit("The review", review), "parting"))
    visit("The menu", await ann.slash("golf menu"), MENU)
    visit("Before the opponent has played", await world.daily(ann), RESULT)
    await world.ticks(2 * DAY)
    match = visit("Thursday's match", await ann.slash("golf match"))
    visit("All matches", await ann.tap(match, "matches"))
    await world.daily(bob)
    await world.daily(cy, "par")
    await world.ticks(2 * DAY)
    await world.daily(others[1], "par")
    assert "at risk" in visit("With a streak at risk", await world.daily(cy), RESULT).text
    await world.ticks(DAY)
    await card("Sunday's news")
    await world.ticks(DAY)
    visit("Last week's matches", await ann.tap(await card("Monday's card"), "matches"))
    match = visit("A second week", await ann.slash("golf match"))
    stats = visit("Stats", await ann.slash("golf stats"), STATS)
    visit("Head to head", await ann.press_id(stats, f"stats:{ann.id}:rivals"))
    visit("Trophies", await bob.press_id(stats, f"trophies:{bob.id}"))
    await boss.slash("golf-admin exclude", member=cy)
    assert "has left" in visit("The opponent has left", await ann.slash("golf match")).text
    visit("Opted out", await ann.tap(match, "match-opt"))
