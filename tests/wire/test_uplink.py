"""A line that cannot carry every picture, and a Discord that is slow to acknowledge."""

import asyncio

import pytest

from bot.discord_ui.features.menu.actions import Menu
from bot.discord_ui.transport import delivery, uplink


async def until(condition):
    while not condition():
        await asyncio.sleep(0.002)


async def seat(world, players, **settings):
    """Members with a board each, at a bot that has just started and so has measured nothing of its line."""
    crowd = [world.club.member(f"M{n}") for n in range(players)]
    boards = {member: await member.slash("golf hole") for member in crowd}
    await world.restart(**settings)
    return boards


async def burst(world, boards, seconds):
    """All press at once, and each picture takes `seconds` to be acknowledged. Returns the answers with a picture."""
    line = world.discord.line
    line.open.clear()
    presses = [asyncio.create_task(member.press(board, "Draw")) for member, board in boards.items()]
    await until(lambda: line.held + sum(press.done() for press in presses) == len(presses))
    world.clock.advance(seconds)
    line.open.set()
    answers = await asyncio.gather(*presses)
    await world.settle()
    boards.update(zip(boards, answers, strict=True))
    return [answer for answer in answers if answer.files]


async def test_a_full_line_gets_boards_with_no_picture_and_why_and_then_goes_back(world):
    boards = await seat(world, 3, upload_mbits=0.3)
    assert len(await burst(world, boards, 1)) == 2
    [(member, plain)] = [(member, board) for member, board in boards.items() if not board.files]
    assert "Stock 15" in plain.text and "```" in plain.text and "connection is busy" in plain.text

    plain = await member.press(plain, "Draw")
    assert not plain.files
    await world.tick(uplink.PLAIN_LOOK_SECONDS)
    back = await member.press(plain, "Draw")
    assert back.files and "busy" not in back.text and "Stock: 13" in back.alt


@pytest.mark.parametrize(("stated", "fits"), [({"upload_mbits": 1}, True), ({}, False)])
async def test_a_first_burst_fits_a_slow_line_only_if_its_speed_is_stated(world, stated, fits):
    boards = await seat(world, 15, **stated)
    before = world.discord.line.bytes
    assert await burst(world, boards, 1)
    seconds_at_one_megabit = (world.discord.line.bytes - before) * 8 / 1e6
    assert (seconds_at_one_megabit < 2) == fits


async def test_a_slow_discord_costs_nobody_their_pictures(world):
    boards = await seat(world, 10)
    for seconds in (2.1, 2.1, 2.1, 0.8, 0.8):
        assert len(await burst(world, boards, seconds)) == 10


async def test_late_pictures_lower_the_limit_and_time_alone_restores_it(world, caplog):
    boards = await seat(world, 10)
    await burst(world, boards, 2.9)
    assert len(await burst(world, boards, 0.8)) < 5 and "GOLF_UPLOAD_MBITS" in caplog.text
    await world.tick(uplink.RECOVERY_SECONDS)
    assert len(await burst(world, boards, 0.8)) == 10


@pytest.mark.parametrize("stated", [None, 1])
async def test_a_line_of_unstated_speed_gets_as_many_pictures_as_it_has_just_carried(world, monkeypatch, stated):
    monkeypatch.setattr(uplink, "ASSUMED_MBITS", 1)
    boards = await seat(world, 10, upload_mbits=stated)
    for member in boards:
        boards[member] = await member.press(boards[member], "Draw")
    await world.settle()
    assert (len(await burst(world, boards, 0.8)) == 10) == (stated is None)
    await world.tick(60)
    assert len(await burst(world, boards, 0.8)) < 10


async def stepping(world, member):
    """The page of a review that offers a GIF."""
    review = await world.review(member, await world.finish(member, await member.slash("golf hole")))
    return await world.review(member, review, "Step through")


async def test_gifs_are_acknowledged_at_once_and_go_one_at_a_time(world):
    line, crowd = world.discord.line, (world.ann, world.bob)
    reviews = [await stepping(world, member) for member in crowd]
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
    assert "Stock: 15" in (await world.ann.press(board, "Draw")).alt and not pending.answer.done()


async def test_a_gif_on_its_way_does_not_land_on_the_page_that_was_pressed_meanwhile(world):
    ann, line = world.ann, world.discord.line
    review = await stepping(world, ann)
    line.open.clear()
    line.megabits = 1000
    gif = await ann.send(3, {"component_type": 2, "custom_id": review.button("GIF")["custom_id"]}, review)
    await until(lambda: line.held)
    menu = await ann.press_id(review, Menu().id)  # a page with no picture, which the line does not hold
    await world.settle()
    await asyncio.sleep(0.02)
    line.open.set()
    await until(lambda: not line.held)
    assert await world.arrived(review) == menu and not gif.answer.done()


async def test_an_overloaded_line_rejects_presses_before_they_are_played(world):
    boards = [await member.slash("golf hole") for member in (world.ann, world.bob)]
    await world.restart(upload_mbits=0.02)  # less than one reply a second
    world.discord.line.open.clear()
    stuck = asyncio.create_task(world.ann.press(boards[0], "Draw"))
    await until(lambda: world.discord.line.held)
    assert "very busy" in (await world.bob.press(boards[1], "Draw")).text and not (await world.hole(boards[1])).log
    world.discord.line.open.set()
    await stuck
    await world.settle()
    assert "Stock: 15" in (await world.bob.press(boards[1], "Draw")).alt
