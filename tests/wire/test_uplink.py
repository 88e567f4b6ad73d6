"""A line that cannot carry every picture."""

import asyncio
from io import BytesIO

from PIL import Image

from bot.discord_ui.transport import delivery, uplink
from bot.services import loop_load


async def until(condition):
    while not condition():
        await asyncio.sleep(0.002)


async def test_a_full_line_gets_boards_with_no_picture_and_why_and_then_goes_back(world, monkeypatch):
    monkeypatch.setattr(uplink, "USUAL", 1.6 * len((await world.boss.slash("golf hole")).file))
    monkeypatch.setattr(uplink, "QUICK", 0)  # or the allowance would grow
    await world.restart()
    line, crowd = world.discord.line, (world.ann, world.bob, world.cy)
    boards = [await member.slash("golf hole") for member in crowd]
    line.open.clear()
    stuck = [asyncio.create_task(member.press(board, "Draw")) for member, board in zip(crowd[:2], boards, strict=False)]
    await until(lambda: line.held == 2)
    plain = await world.cy.press(boards[2], "Draw")
    assert not plain.files and "Stock 15" in plain.text and "```" in plain.text and "connection is busy" in plain.text

    line.open.set()
    assert all(board.files for board in await asyncio.gather(*stuck))
    plain = await world.cy.press(plain, "Draw")
    assert not plain.files and (await world.ann.press(await stuck[0], "Draw")).files
    await world.tick(uplink.PLAIN_FOR)
    back = await world.cy.press(plain, "Draw")
    assert back.files and "busy" not in back.text and "Stock 13" in back.text


async def test_gifs_are_acknowledged_at_once_and_go_one_at_a_time(world):
    line, crowd = world.discord.line, (world.ann, world.bob)
    reviews = [await world.review(m, await world.finish(m, await m.slash("golf hole"))) for m in crowd]
    line.open.clear()
    asked = []
    for member, review in zip(crowd, reviews, strict=True):
        pressed = {"component_type": 2, "custom_id": review.button("GIF")["custom_id"]}
        asked.append(await member.send(3, pressed, review))
        await until(lambda: line.held and asked[-1].seconds)
    assert "Play a hole" in (await world.cy.slash("golf help")).labels and line.held == 1
    line.open.set()
    first, second = [await pending.answer for pending in asked]
    assert first.file.startswith(b"GIF") and second.file.startswith(b"GIF")
    assert first.id == reviews[0].id and second.private and world.discord.latest(reviews[1]) == reviews[1]


async def test_a_reply_that_is_past_its_deadline_is_abandoned_and_the_next_press_shows_the_move(world, monkeypatch):
    board = await world.ann.slash("golf hole")
    with monkeypatch.context() as patch:
        patch.setattr(delivery, "REPLY_TIMEOUT_SECONDS", 0.05)
        world.discord.line.open.clear()
        world.discord.line.megabits = 1000
        pending = await world.ann.send(3, {"component_type": 2, "custom_id": board.button("Draw")["custom_id"]}, board)
        await until(lambda: world.discord.line.held)
        await world.settle()
        await asyncio.sleep(0.02)
    world.discord.line.open.set()
    assert "Stock 15" in (await world.ann.press(board, "Draw")).text and not pending.answer.done()


async def test_a_gif_on_its_way_does_not_land_on_the_page_that_was_pressed_meanwhile(world):
    ann, line = world.ann, world.discord.line
    review = await world.review(ann, await world.finish(ann, await ann.slash("golf hole")))
    line.open.clear()
    line.megabits = 1000
    gif = await ann.send(3, {"component_type": 2, "custom_id": review.button("GIF")["custom_id"]}, review)
    await until(lambda: line.held)
    menu = await ann.press(review, "Menu")
    await world.settle()
    await asyncio.sleep(0.02)
    line.open.set()
    await until(lambda: not line.held)
    assert await world.arrived(review) == menu and not gif.answer.done()


async def test_a_jammed_line_turns_presses_away_before_they_are_played(world, monkeypatch):
    boards = [await member.slash("golf hole") for member in (world.ann, world.bob)]
    monkeypatch.setattr(world.app.responder._sender.uplink, "_allowance", 1000)
    monkeypatch.setattr(uplink, "_BACKLOG", 1000)
    world.discord.line.open.clear()
    stuck = asyncio.create_task(world.ann.press(boards[0], "Draw"))
    await until(lambda: world.discord.line.held)
    assert "very busy" in (await world.bob.press(boards[1], "Draw")).text and not (await world.hole(boards[1])).log
    world.discord.line.open.set()
    await stuck
    await world.settle()
    assert "Stock 15" in (await world.bob.press(boards[1], "Draw")).text


async def test_a_busy_bot_sends_the_same_picture_in_more_bytes(world, monkeypatch):
    board = await world.ann.slash("golf hole")
    monkeypatch.setattr(loop_load.Pace, "hurried", True)
    hurried = await world.ann.slash("golf resume")
    first, second = (Image.open(BytesIO(shown.file)).convert("RGB").tobytes() for shown in (board, hurried))
    assert first == second and len(hurried.file) > len(board.file)
