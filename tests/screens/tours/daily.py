"""The daily: its card through the day, its results, sharing, the story, and a streak at risk."""

from tests.screens.budgets import BOARD, CARD, RESULT
from tests.world import DAY, HOUR


async def tour(world, visit):
    ann, bob, cy, boss = world.ann, world.bob, world.cy, world.boss

    async def card(title, at=-1):
        await world.ticks(5)
        cards = [post for post in world.discord.posts(world.club) if post.tagged("card-play")]
        return visit(title, world.discord.latest(cards[at]), CARD)

    async def follow_up(title):
        await world.settle()
        visit(title, world.discord.messages[max(world.discord.messages)])

    await boss.slash("golf-admin setup", channel=world.club)
    await card("A club's first card")
    visit("The first result", await world.daily(ann), RESULT)
    await world.daily(world.club.member("Chloé 🌸"), "par")
    result = visit("A result among friends", await world.daily(bob, "par"), RESULT)
    visit("Its figures", await bob.tap(result, "figures"))
    await cy.slash("golf daily")
    visit("Share", await bob.tap(result, "post"), CARD)
    await card("The card at noon")

    await world.tick(DAY)
    await card("A closed card", 0)
    second = await card("The next morning")
    visit("Yesterday", await bob.tap(second, "card-story"))
    await world.daily(ann)
    for name in ("Dev", "山田太郎", "Maximiliane von Württemberg", "𝓔𝓵𝓲", "Fay", "Gus"):
        await world.daily(world.club.member(name), "best" if name == "Dev" else "par")
    await bob.slash("golf daily")
    board = await cy.type(await cy.slash("golf daily"), "h")
    visit("Last of many, with a hint", await world.finish(cy, board, "worst"), RESULT)
    await boss.slash("golf-admin void", member=ann)
    visit("A void result", await ann.slash("golf daily"), RESULT)
    await card("A large field, and a void")

    await world.tick(DAY)
    await world.ticks(5)
    board = await bob.slash("golf daily")
    await follow_up("The offer beside the daily")
    at_risk = visit("A streak at risk", await world.finish(bob, board, "par"), RESULT)
    await world.finish(bob, visit("The missed day's hole", await bob.tap(at_risk, "catch-up"), BOARD), "par")
    await follow_up("The day is made up")
    await world.tick(12 * HOUR - 600)
    visit("Ten minutes to midnight", await ann.slash("golf daily"), BOARD)
