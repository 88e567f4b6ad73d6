"""Races, duels and tournaments: their cards in every state, what lies behind More, their posts and their results."""

import sqlalchemy as sa

from tests.screens.budgets import BOARD, CARD, FIRST_BOARD, MENU, RESULT
from tests.world import DAY, HOUR, MINUTE, round_id

CROWD = ("Dev", "Chloé", "Maximiliane von Württemberg", "Eli", "Fatima", "Gus", "🌸 Hana 🌸")


async def tour(world, visit):
    crowd = [world.club.member(name) for name in CROWD]
    for part in (duels, races, knockouts, stroke_play, without_posts):
        await part(world, visit, crowd)


async def now(world, card):
    for _ in range(3):
        await world.tick(2)
    return world.discord.latest(card)


def last_post(world):
    return world.discord.posts(world.club)[-1]


async def run(world, member, card, style="best", seconds=0):
    board = await member.tap(card, "tee")
    world.clock.advance(seconds)
    return await world.finish(member, board, style)


async def erase(member):
    await member.tap(await member.tap(await member.slash("golf privacy"), "erase-ask"), "erase")


async def duels(world, visit, _crowd):
    ann, bob = world.ann, world.bob
    card = visit("A duel", await ann.slash("golf race", opponent=bob), CARD)
    visit("The menu of a member who is challenged", await bob.slash("golf menu"), MENU)
    visit("Its More, for the opponent", await bob.tap(card, "race"))
    visit("Not their duel", await world.cy.tap(card, "decline"))
    visit("A duel's first result", await run(world, ann, card, seconds=41), RESULT)
    visit("A duel lost on time", await run(world, bob, card, seconds=62), RESULT)
    over = visit("A duel that is over", await now(world, card), CARD)
    visit("Its post", last_post(world), CARD)
    visit("A declined duel", await ann.tap(await bob.tap(over, "rematch"), "decline"), CARD)


async def races(world, visit, crowd):
    ann, bob, boss = world.ann, world.bob, world.boss
    card = visit("A new race", await ann.slash("golf race"), CARD)
    visit("Its More, for the host", await ann.tap(card, "race"))
    visit("The first result", await run(world, ann, card, "par"), RESULT)
    result = visit("A second place", await run(world, bob, card, "worst"), RESULT)
    visit("Its figures", await bob.tap(result, "figures"))
    visit(
        "Not their last call", await bob.tap(visit("Two have finished", await now(world, card), CARD), "race-close-ask")
    )
    for member in crowd:
        await member.tap(card, "tee")
    visit("A racer's board", await world.cy.tap(card, "tee"), FIRST_BOARD)
    visit("A big field", await now(world, card), CARD)
    visit("Its second page", await bob.press_id(card, f"{card.tagged('race')[0]['custom_id'].rsplit(':', 2)[0]}:1"))
    asked = visit("Give the last call?", await boss.tap(await boss.tap(card, "race"), "race-close-ask"))
    await boss.tap(asked, "race-close")
    visit("A race in its last call", await now(world, card), CARD)
    visit("Its notice", last_post(world), CARD)
    await boss.slash("golf-admin void", member=bob, result=f"#{round_id(result)}")
    await world.tick(10 * MINUTE)
    visit("Closed early, with a void", await now(world, card), CARD)

    await handicaps(world, Bob=2.4)
    card = await ann.slash("golf race", holes=3, handicap=True, duration="1h", rules="easy")
    await run(world, ann, card)
    visit("Three holes with handicaps", await run(world, bob, card), RESULT)
    await world.tick(HOUR)
    more = visit("Its More, once closed", await ann.tap(await now(world, card), "race"))
    visit("By hole", await ann.tap(more, "race"))
    card = await ann.slash("golf race")
    await ann.tap(await ann.tap(card, "race"), "cancel")
    visit("A cancelled race", await now(world, card), CARD)


async def handicaps(world, **by_name):
    async with world.ctx.db.write_one() as conn:
        for name, handicap in by_name.items():
            await conn.execute(sa.text(f"UPDATE club_members SET handicap = {handicap} WHERE name = '{name}'"))


class Cup:
    def __init__(self, world, card):
        self.world, self.card, self.id = world, card, card.tagged("cup-join")[0]["custom_id"].split(":")[1]

    @classmethod
    async def open(cls, world, host, *entrants, **options):
        cup = cls(world, await host.ask(2, host.command("golf tournament", options)))
        for member in entrants:
            await cup.press(member, "cup-join")
        return cup

    async def press(self, member, tag, *fields):
        return await member.press_id(self.card, ":".join([tag, self.id, *map(str, fields)]))

    async def play(self, member, style="best", seconds=0):
        board = await self.press(member, "cup-tee")
        self.world.clock.advance(seconds)
        return await self.world.finish(member, board, style)

    async def now(self):
        return await now(self.world, self.card)


async def knockouts(world, visit, crowd):
    ann, bob, cy, boss = world.ann, world.bob, world.cy, world.boss
    await handicaps(world, Bob="NULL")
    visit("Which start?", await boss.slash("golf tournament", starts_in="8:30"))
    cup = await Cup.open(world, boss, name="Winter Cup")
    visit("A sign-up", cup.card, CARD)
    for member in (*crowd[:6], cy, ann, bob, crowd[6]):
        await cup.press(member, "cup-join")
    visit("Ten have joined", await cup.now(), CARD)
    visit("Its More, for the host", await cup.press(boss, "cup"))
    visit("Its More, for an entrant", await cup.press(ann, "cup"))
    await cup.press(boss, "cup-start")
    visit("A round of 16", await cup.now(), CARD)
    visit("Its ping", last_post(world), CARD)
    visit("The menu of an entrant", await ann.slash("golf menu"), MENU)
    visit("A match's first result", await cup.play(ann, seconds=41), RESULT)
    visit("A match lost on time", await cup.play(bob, seconds=62), RESULT)
    await erase(crowd[6])
    visit("The quarter-finals", await cup.now(), CARD)
    visit("Back in the round of 16", await cup.press(cy, "cup", 2))
    visit("Withdraw?", await cup.press(cy, "cup-leave"))
    controls = visit("Manage", await cup.press(boss, "cup-manage"))
    visit("End the round?", await boss.tap(controls, "cup-end-ask"))
    visit("Cancel it?", await boss.tap(controls, "cup-cancel-ask"))
    await boss.tap(visit("Remove them?", await boss.pick(controls, "Dev")), "cup-remove")
    for member in (cy, crowd[3]):
        await cup.play(member, "par")
    await cup.press(boss, "cup-end", 2)
    visit("The semi-finals", await cup.now(), CARD)
    await cup.play(crowd[3], "worst")
    visit("A match won", await cup.play(ann), RESULT)
    visit("The final", await cup.now(), CARD)
    visit("Its More, for a finalist", await cup.press(ann, "cup"))
    await cup.play(cy, "worst")
    visit("A title won", await cup.play(ann), RESULT)
    visit("A champion", await cup.now(), CARD)
    visit("Its post", last_post(world), CARD)


async def stroke_play(world, visit, crowd):
    ann, bob, cy, boss = world.ann, world.bob, world.cy, world.boss
    cup = await Cup.open(world, boss, ann, bob, cy, crowd[0], rounds=3)
    await world.tick(10 * MINUTE)
    for member, style in ((ann, "par"), (bob, "best"), (cy, "worst")):
        await cup.play(member, style)
    await world.tick(10 * MINUTE)
    await cup.now()
    visit("A stroke player's result", await cup.play(ann), RESULT)
    board = visit("A stroke player's board", await cup.press(bob, "cup-tee"), BOARD)
    await bob.type(board, " ".join((await world.line(board, "best"))[:20]))
    await cup.press(crowd[1], "cup-tee")
    visit("Its ping", last_post(world), CARD)
    visit("Stroke play in its second round", await cup.now(), CARD)
    visit("Its More", await cup.press(cy, "cup"))
    races = visit("The races", await ann.slash("golf races"))
    visit("The tournaments", await ann.tap(races, "cups"))
    await cup.press(boss, "cup-cancel")
    visit("Cancelled", await cup.now(), CARD)
    visit("Its notice", last_post(world), CARD)

    cup = await Cup.open(world, boss, ann, bob)
    await world.outage(2 * HOUR)
    visit("A held start", await cup.now(), CARD)
    visit("Its More", await cup.press(ann, "cup"))
    await world.tick(7 * DAY)
    visit("Called off", await cup.now(), CARD)


async def without_posts(world, visit, _crowd):
    chat = world.club.another_channel()
    chat.bot_may = 0
    ann, bob = world.ann.visiting(chat), world.bob.visiting(chat)
    visit("A race where the bot cannot edit", await ann.slash("golf race"), CARD)
    cup = await Cup.open(world, ann, ann, bob)
    visit("A sign-up where the bot cannot post", world.discord.latest(cup.card), CARD)
    await world.tick(10 * MINUTE)
    await cup.press(ann, "cup")
    visit("Waiting for a press", await cup.now(), CARD)
    await cup.press(ann, "cup-refresh")
    visit("A final for two", await cup.now(), CARD)
    await cup.play(bob)
    visit("A final lost", await cup.play(ann, "worst"), RESULT)
