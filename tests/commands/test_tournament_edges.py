"""What a tournament's screens say when somebody leaves, gives up or is cut short."""

import re

from bot.storage import schema
from tests.commands.cups import Cup, ids
from tests.commands.test_privacy import erase
from tests.world import MINUTE


async def give_up(cup, member):
    await cup.tee_off(member)
    await member.press(await member.press(await member.slash("golf menu"), "Give up"), "Give it up")


async def test_nobody_is_told_to_play_an_opponent_who_is_out(world):
    ann, bob = world.ann, world.bob
    cup = await Cup.start(world, ann, bob)
    assert "You play Bob." in (await cup.details(ann)).text
    await cup.withdraw(bob)
    assert "no opponent left, but you must still finish" in (await cup.details(ann)).text
    [named] = re.findall(r"/(golf [a-z]+)", (await cup.tee_off(bob)).text)
    assert "Boss's tournament" in (await bob.slash(named)).text


async def test_the_bracket_says_why_someone_who_went_through_is_not_in_the_next_round(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    cup = await Cup.start(world, ann, bob, cy)
    await cup.withdraw(bob)
    await cup.withdraw(cy)
    assert "Ann (bye)\nBob (withdrew) v Cy (withdrew)\nFinal\nAnn" in await cup.text()


async def test_stroke_play_from_before_open_entry_says_why_each_is_out_and_a_cancelled_round_puts_nobody_out(world):
    ann, bob, cy, boss = world.ann, world.bob, world.cy, world.boss
    cup = await Cup.start(world, ann, bob, cy, world.club.member("Dee"), format="stroke")
    async with world.ctx.db.write_one() as conn:
        await conn.execute(schema.tournaments.update().values(open_entry=False))
    assert "not in this tournament" in (await cup.tee_off(boss)).text
    await give_up(cup, cy)
    await cup.play(ann, "worst")
    await cup.play(bob, "worst")
    asked = await boss.press(await cup.controls(), "End round")
    assert "is out: Cy and Dee." in asked.text
    await boss.press(asked, "End round")
    await cup.shown()
    await boss.press(await boss.press(await cup.controls(), "Cancel it"), "Cancel it")
    text = await cup.text()
    assert "Cy · round 1 unfinished" in text and "Dee · missed round 1" in text
    assert re.search(r"\nAnn · \d+ after 1 round", text) and "round 2" not in text


async def test_a_press_in_another_channel_does_not_take_the_announcement_from_the_tournaments_own(world):
    ann, bob = world.ann, world.bob
    cup = await Cup.open(world, ann, bob)
    await cup.start_now()
    away = ann.visiting(world.club.another_channel())
    details = await away.press(await away.slash("golf races"), "Open")
    assert "about to open" in details.text and "Open round" not in details.labels
    assert "No round is open" in (await away.press_id(details, f"cup-tee:{cup.id}")).text and not cup.pinged()
    await world.tick()
    assert "Tee off and finish" in world.discord.posts(world.club)[-1].text and cup.pinged() == ids(ann, bob)


async def test_a_manager_cannot_erase_their_way_to_ending_a_round_that_they_teed_off_in(world):
    boss = world.boss
    cup = await Cup.open(world, world.ann, world.bob, boss, format="stroke")
    await world.tick(10 * MINUTE)
    await cup.tee_off(boss)
    await erase(boss)
    for action in ("cup-end-ask", "cup-end"):
        assert "You entered this tournament" in (await boss.press_id(cup.card, f"{action}:{cup.id}:1")).text
    assert "when you erased your data" in (await cup.tee_off(boss)).text


async def test_the_latest_removal_is_on_the_card_however_many_rulings_came_before(world):
    managers = [world.club.member(f"M{nth}", admin=True) for nth in range(7)]
    cup = await Cup.open(world, *managers, world.ann)
    entrants = await world.sql("SELECT id FROM entrants ORDER BY id")
    for manager, (entrant_id,) in zip([*managers, managers[0]], entrants, strict=True):
        await manager.press_id(cup.card, f"cup-remove:{cup.id}:{entrant_id}")
    assert "M0 removed M0 and Ann." in await cup.text()


async def test_someone_with_a_bye_who_is_left_alone_gets_a_round_and_a_ping_of_their_own(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    cup = await Cup.start(world, ann, bob, cy)
    await cup.tee_off(cy)
    cup.pinged()
    for member in (bob, cy):
        await cup.withdraw(member)
    await cup.shown()
    assert cup.pinged() == ids(ann)
    await cup.play(ann)
    assert await cup.champions() == [ann.id]


async def test_a_tournament_can_be_reached_only_from_its_own_club(world):
    cup = await Cup.open(world, world.ann, world.bob)
    abroad = world.discord.server().member("Boss", admin=True, user_id=world.boss.id)
    page = await abroad.slash("golf help")
    for action in ("cup", "cup-join", "cup-post", "cup-start", "cup-manage", "cup-cancel", "cup-tee", "cup-news"):
        assert "no such tournament here" in (await abroad.press_id(page, f"{action}:{cup.id}")).text
    assert await cup.phase() == "sign-up" and await world.sql("SELECT count(*) FROM entrants") == [(2,)]


async def test_a_cancelled_knockout_pings_only_those_still_in_it_and_only_once(world):
    ann, bob, cy, boss = world.ann, world.bob, world.cy, world.boss
    cup = await Cup.start(world, ann, bob, cy)
    await cup.play(bob)
    await cup.play(cy, "worst")
    await cup.shown()
    cup.pinged()
    asked = await boss.press(await cup.controls(), "Cancel it")
    await boss.press(asked, "Cancel it")
    await cup.shown()
    assert "is over" in (await boss.press(asked, "Cancel it")).text
    await erase(bob)
    await world.restart()
    await cup.shown()
    [notice] = [post for post in world.discord.posts(world.club) if "Cancelled" in post.text and post.id != cup.card.id]
    assert cup.pinged() == ids(ann, bob) and str(bob.id) not in notice.text


async def test_where_the_bot_cannot_post_the_reply_tells_the_entrants_of_a_cancellation(world):
    chat = world.discord.group_dm()
    ann, bob = world.ann.visiting(chat), world.bob.visiting(chat)
    cup = await Cup.open(world, ann, bob, host=ann)
    told = await ann.press(await ann.press(await cup.controls(), "Cancel it"), "Cancel it")
    assert not told.private and "Ann cancelled it." in told.text and cup.pinged() == [bob.id]
