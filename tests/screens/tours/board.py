"""The board of every kind, a newcomer's first game, the help, the settings and the shared board."""

from tests.deals import LADDER, built
from tests.screens.budgets import BOARD, FIRST_BOARD, RESULT, UNLIMITED
from tests.world import DAY

TENS = built(["10S 9S 8S", "10H", "10D", "QC", "QS", "10C", "QD"], "2H", "JH").code
"""Its buttons are the widest that a board can have."""
LONG_DRAW = built(["5S 4S 3S", "7S 8S", "9H", "9D", "KS", "KH", "KD"], "6H", "2S 2H 7H 6C").code
LOST = built(["5S 4S 3S", "7S 8S", "9H", "9D", "KS", "KH", "KD"], "6H", "JS JH JD 6C").code
"""After ten draws, it can no longer be cleared."""


async def deal(world, member, code, command="golf hole", **options):
    world.reserve.stacked.append(code)
    return await member.slash(command, **options)


async def press(member, board, action):
    """Press Draw, Undo or Hint."""
    return await member.press(board, board.tagged("move")[7 + "duh".index(action)])


async def tour(world, visit):
    for part in (practice, contests, first_game, together):
        await part(world, visit)


async def practice(world, visit):
    ann = world.ann
    board = visit("The deal", await deal(world, ann, LONG_DRAW), BOARD)
    board = visit("A run that drew several", await ann.tap(board, "run"), BOARD)
    visit("A hint", await press(ann, await deal(world, ann, LADDER), "h"), BOARD)
    lost = visit("A lost hole", await ann.type(await deal(world, ann, LOST), "d " * 10 + "h"), BOARD)
    visit("Rewind?", await ann.tap(lost, "rewind-ask"))
    visit("Cards left", await world.play(ann, board, "worst"), BOARD)
    visit("Cleared", await world.play(ann, await deal(world, ann, LADDER)), BOARD)
    course = await ann.type(await deal(world, ann, LADDER, "golf course", rules="easy"), "d u d d u u")
    end = visit("A course's hole ends", await world.play(ann, course), BOARD)
    world.reserve.stacked.append(LONG_DRAW)
    course = await ann.tap(await ann.type(await ann.tap(end, "next"), "d u"), "run")
    visit("A course with penalties", course, BOARD)
    visit("Its scorecard", await ann.slash("golf scorecard"))
    visit("The widest buttons", await ann.type(await deal(world, ann, TENS, rules="standard"), "d"), BOARD)
    settings = visit("Settings", await ann.slash("golf settings"))
    visit("Settings in a DM", await ann.in_dm.slash("golf settings"))
    for name in ("type_moves", "show_stock"):
        await ann.press_id(settings, f"settings:{name}:1")
    visit("Typing, and the stock's ranks", await ann.type(await deal(world, ann, TENS), "d 1 x"), UNLIMITED)
    for name in ("type_moves", "show_stock"):
        await ann.press_id(settings, f"settings:{name}:0")


async def contests(world, visit):
    bob = world.bob
    daily = await bob.tap(await bob.type(await deal(world, bob, LONG_DRAW, "golf daily"), "d u"), "run")
    end = await world.play(bob, visit("The daily", daily, BOARD), "par")
    await bob.tap(visit("The daily's end", end, BOARD), "next")
    await world.tick(2 * DAY)
    visit("A catch-up", await bob.press_id(await bob.slash("golf help"), "catch-up:2026-03-03"), BOARD)
    race = await bob.tap(await deal(world, bob, LONG_DRAW, "golf race", holes=3, rules="classic"), "tee")
    visit("A race", await bob.tap(await bob.type(race, "d u"), "run"), BOARD)


async def first_game(world, visit):
    cy, boss, world.all_taught = world.cy, world.boss, False
    visit("The help", await cy.slash("golf help"), UNLIMITED)
    shown = await cy.press_id(await cy.slash("golf help"), "daily")
    while steps := [button for button in shown.tagged("lesson") if not button["disabled"]]:
        shown = await cy.press(visit("The lesson", shown, FIRST_BOARD), steps[0])
    visit("The lesson's end", shown, FIRST_BOARD)
    board = visit("A first board", await deal(world, boss, LONG_DRAW, "golf daily"), FIRST_BOARD)
    visit("A later tip", await boss.tap(board, "run"), FIRST_BOARD)
    theirs = await world.ann.slash("golf hole", public=True)
    visit("Another's board pressed", await press(world.club.member("Di"), theirs, "d"), FIRST_BOARD)
    world.all_taught = True


async def together(world, visit):
    ann, bob = world.ann, world.bob
    dealt = visit("A shared board", await deal(world, ann, LADDER, "golf together"), BOARD)
    board = visit("After a hint", await press(ann, dealt, "h"), BOARD)
    visit("Not your turn", await press(ann, await press(ann, board, "d"), "d"))
    world.all_taught = False
    visit("A newcomer is overtaken", await press(world.club.member("Eli"), dealt, "d"))
    world.all_taught = True
    visit("One is in play", await bob.slash("golf together"))
    for member in [bob, *(world.club.member(name) for name in ("Di", "Fay", "Gus", "Hal", "Ivy")), ann] * 9:
        if not board.tagged("move"):
            break
        await member.tap(board, "next" if board.tagged("next") else "run")
        board = await world.arrived(board)
    visit("Its result", board, RESULT)
    visit(
        "The widest shared board",
        await press(bob, await deal(world, bob, TENS, "golf together", holes=9, rules="easy"), "d"),
        BOARD,
    )
