"""A club from the bot's arrival to its weekly night: the greeting, the set-up screen, time zones and the fixture."""

from tests.screens.budgets import CARD, UNLIMITED
from tests.screens.tours.contests import Cup, last_post, now
from tests.world import DAY, HOUR, MINUTE


async def tour(world, visit):
    for part in (greeting, setting_up, club_night, quiet, check):
        await part(world, visit)


async def greeting(world, visit):
    for change in (world.club.remove_bot, world.club.add_bot):
        await change()
        await world.ann.slash("golf help")
        await world.settle()
    await world.tick()
    visit("The greeting", last_post(world), CARD)
    visit("A race in the bot's DM", await world.ann.in_dm.slash("golf race"))


async def setting_up(world, visit):
    boss = world.boss
    first = visit("Set-up, at first", await boss.slash("golf-admin setup"), UNLIMITED)
    page = visit("With a channel", await boss.tap(first, "post-here"), UNLIMITED)
    form = await boss.tap(page, "setup-zone")
    visit("An ambiguous place", await boss.submit(page, form, "Australia"))
    visit("An unknown place", await boss.submit(page, form, "Munich"))
    visit("Places at that hour", await boss.press_id(page, "setup-places:13"))
    await boss.submit(page, form, "Paris")
    visit("The rules", await boss.press_id(page, "setup-edit:rules"), UNLIMITED)
    roles = await boss.press_id(page, "setup-edit:managers")
    visit("A manager role", await boss.choose(roles, await world.club.roles.create()), UNLIMITED)
    refused = await boss.choose(await boss.press_id(page, "setup-edit:ping"), world.club.role(mentionable=False))
    visit("A refused role", refused, UNLIMITED)


async def club_night(world, visit):
    ann, bob, boss = world.ann, world.bob, world.boss
    offer = visit("Club night, offered", await boss.tap(await boss.slash("golf-admin setup"), "night"), UNLIMITED)
    visit("Started", await boss.tap(offer, "night-start"), UNLIMITED)
    await world.ticks(4 * DAY + HOUR)
    [card] = [post for post in world.discord.posts(world.club) if post.tagged("cup-join")]
    cup = Cup(world, visit("Its card", card, CARD))
    for member in (ann, bob):
        await cup.press(member, "cup-join")
    visit("Its More", await cup.press(ann, "cup"))
    await world.ticks(6 * HOUR)
    for member, style in ((ann, "best"), (bob, "par"), (ann, "par"), (world.cy, "best"), (bob, "worst"), (ann, "best")):
        await cup.play(member, style)
        await cup.now()
    await world.ticks(10 * MINUTE)
    visit("Its champion", await cup.now(), CARD)
    visit("Its post", last_post(world), CARD)
    visit("Its More, once over", more := await cup.press(bob, "cup"))
    visit("The winners", await bob.tap(more, "night-winners"))


async def quiet(world, visit):
    for _day in range(22):
        await world.ticks(DAY - 3 * HOUR)
        await world.ticks(3 * HOUR)
    posts = world.discord.posts(world.club)
    visit("The daily card pauses", next(post for post in posts[::-1] if post.tagged("daily") == post.buttons), CARD)
    visit("A paused club night", await now(world, posts[-1]), CARD)
    visit("Set-up, with both paused", await world.boss.slash("golf-admin setup"), UNLIMITED)


async def check(world, visit):
    boss = world.boss
    second = await boss.tap(await boss.slash("golf-admin check"), "check-picture")
    third = visit("The check's last question", await world.arrived(await boss.tap(second, "check-rest")))
    visit("Its test card", card := last_post(world), CARD)
    visit("Its test card, pressed", await boss.tap(card, "check-card"), CARD)
    visit("Its report", await world.arrived(await boss.tap(third, "check-report")), UNLIMITED)
