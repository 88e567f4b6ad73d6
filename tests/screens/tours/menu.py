"""The menu in each of its states, the pages behind it, reminders, privacy, and the managers' screens."""

from tests.screens.budgets import MENU, UNLIMITED
from tests.world import DAY, HOUR


async def tour(world, visit):
    ann, bob, boss = world.ann, world.bob, world.boss

    async def menu(title):
        return visit(title, await ann.slash("golf menu"), MENU)

    more = visit("More", await ann.tap(await menu("A newcomer's menu"), "more"))
    visit("Difficulty", await ann.tap(more, "terms"))
    await world.daily(bob)
    result = await world.daily(ann, "par")
    await menu("After the daily")
    visit("A scorecard", await ann.slash("golf scorecard"))
    await ann.slash("golf course")
    await bob.slash("golf race", opponent=ann)
    await menu("With a round and a duel waiting")
    for _ in range(4):
        await ann.slash("golf hole")
    visit("Which round?", await ann.slash("golf resume"))
    await world.tick(2 * DAY)
    await menu("A streak at risk")
    await world.tick(8 * DAY)
    await menu("Back after a week")

    reminder = visit("A reminder", await ann.press_id(result, "remind:1"))
    visit("Its time zone", await ann.submit(reminder, await ann.tap(reminder, "remind-zones"), "Munich"))
    visit("Switched on", await world.arrived(await ann.tap(reminder, "remind-on")))
    await world.ticks(7 * HOUR)
    for title, dm in zip(("The test DM", "The reminder"), ann.dms, strict=True):
        visit(title, dm)
    visit("A chat's daily", await ann.in_dm.press_id(await ann.in_dm.slash("golf settings"), "chat"))

    privacy = visit("Privacy", await ann.slash("golf privacy"))
    erase = visit("Erase?", await ann.tap(privacy, "erase-ask"))
    for shown, page in ((privacy, "stored"), (privacy, "seen"), (erase, "stays")):
        visit(f"Privacy: {page}", await ann.tap(shown, f"privacy-page:{page}"), UNLIMITED)

    visit("Set-up", await boss.slash("golf-admin setup", channel=world.club), UNLIMITED)
    for name in ("status", "check", "unusual"):
        visit(f"/golf-admin {name}", await world.arrived(await boss.slash(f"golf-admin {name}")), UNLIMITED)
