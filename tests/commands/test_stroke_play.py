"""Stroke play: latecomers, missed rounds, and what the card and the boards show while a round is on."""

import pytest

from bot.storage import tournaments
from tests.commands.cups import Cup, ids
from tests.commands.standings import lanes
from tests.deals import LADDER
from tests.world import HOUR, MINUTE, round_id


async def ladders(world, *entrants, rounds=2, holes=1):
    """Stroke play on a deal that scores -16 when it is cleared at once, and one more for each card drawn first."""
    world.reserve.stacked.extend([LADDER] * rounds * holes)
    return await Cup.start(world, *entrants, rounds=rounds, holes=holes)


async def table(cup):
    return [(name, figure.replace("−", "-")) for _place, name, figure in lanes(await cup.details(cup.host))]


async def end_round(cup):
    await cup.world.tick(10 * MINUTE)
    return await cup.shown()


async def nets(world, member):
    return [net for (net,) in await world.sql(f"SELECT net FROM rounds WHERE member_id = {member.id} ORDER BY id")]


@pytest.mark.both_databases
async def test_a_latecomer_and_an_absentee_play_on_and_a_missed_round_is_the_worst_plus_two(world):
    ann, bob, cy, dee = world.ann, world.bob, world.cy, world.club.member("Dee")
    cup = await ladders(world, ann, bob, cy)
    await cup.play(ann)
    await cup.play(bob, "worst")
    cup.pinged()
    card = await end_round(cup)
    assert cup.pinged() == ids(ann, bob, cy) and "Latecomers can tee off" in card.text
    [worst] = await nets(world, bob)
    assert f"Overall {worst + 2} · **3rd" in (await cup.tee_off(cy)).text
    await world.finish(dee, await dee.press(card, "Tee off"))
    for member in (cy, bob, ann):
        await cup.play(member, seconds=1)
    missed_one = str(worst + 2 - 16)
    assert await table(cup) == [("Ann", "-32"), ("Bob", str(worst - 16)), ("Dee", missed_one), ("Cy", missed_one)]
    card = await cup.shown()
    assert "Ann is the champion" in card.text and "4 entrants" in card.alt
    assert "is over" in (await cup.tee_off(world.club.member("Eli"))).text


async def test_walking_away_dodges_no_bad_score_and_a_board_with_no_move_is_only_missed(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    cup = await ladders(world, ann, bob, cy, rounds=1)
    await cup.play(ann)
    board = await bob.move(await cup.tee_off(bob), "1")
    asked = await bob.press(await bob.slash("golf menu"), "Give up")
    assert "You stay in" in asked.text and "you are still in" in (await bob.press(asked, "Give it up")).text
    await cup.tee_off(cy)
    await end_round(cup)
    assert await table(cup) == [("Ann", "-16"), ("Cy", "-14"), ("Bob", "34")]
    assert "Round 1 counts as 34." in (await bob.press_id(board, f"open:{round_id(board)}")).text


async def test_a_round_that_nobody_finished_counts_nothing_and_nobody_wins_without_playing(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    cup = await ladders(world, ann, bob, cy, rounds=3)
    await end_round(cup)
    await cup.play(ann)
    await end_round(cup)
    assert await table(cup) == [("Ann", "-16"), ("Bob", "-14"), ("Cy", "-14")]
    await cup.withdraw(ann)
    assert "are out of this tournament" in (await cup.tee_off(ann)).text
    assert "No champion" in (await end_round(cup)).text


async def test_the_last_entrant_left_gets_no_more_rounds_than_the_tournament_has(world):
    cup = await ladders(world, world.ann, world.bob)
    await cup.withdraw(world.bob)
    await end_round(cup)
    assert "No champion" in (await end_round(cup)).text


async def test_a_latecomer_between_rounds_is_called_to_the_next_and_an_excluded_one_is_refused(world):
    chat = world.club.another_channel(bot_may=0)
    ann, bob, cy, boss = (member.visiting(chat) for member in (world.ann, world.bob, world.cy, world.boss))
    cup = await Cup.open(world, ann, bob, host=ann, rounds=2)
    await cup.start_now()
    await cup.play(ann)
    await cup.play(bob)
    await world.boss.slash("golf-admin exclude", member=boss)
    await cup.tee_off(boss)
    cup.pinged()
    await cy.press(cup.card, "Join")
    assert "You have joined" in (await cup.details(cy)).text and "missed round 1" in (await cup.details(cy)).alt
    await cup.tee_off(cy)
    assert cup.pinged() == ids(ann, bob, cy) and "Draw" in (await cup.tee_off(cy)).labels


async def test_an_entrant_whose_void_is_taken_back_plays_on(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    cup = await ladders(world, ann, bob, cy)
    await cup.void(ann, result := await cup.play(ann))
    await cup.play(bob, "worst")
    await end_round(cup)
    assert "are out of this tournament" in (await cup.tee_off(ann)).text
    await cup.void(ann, result, "unvoid")
    assert "Overall −16 · **1st" in (await cup.tee_off(ann)).text


async def test_the_cards_picture_follows_the_boards_and_rests_when_they_do(world):
    ann, bob = world.ann, world.bob
    cup = await Cup.start(world, ann, bob, rounds=1, round_time="1d")
    await cup.tee_off(ann)
    board = await cup.tee_off(bob)
    before = await cup.shown()
    board = await bob.type(board, " ".join((await world.line(board, "best"))[:12]))
    left = (await world.hole(board)).position.cards_left
    await world.tick(10)
    card = world.discord.latest(cup.card)
    assert card.alt.splitlines() == [f"Bob · {left} cards left · playing", "Ann · 35 cards left · playing"]
    assert card.file != before.file
    edits = len(world.discord.edits)
    await world.tick(HOUR)
    [(due_at,)] = await world.sql("SELECT due_at FROM jobs WHERE kind = 'tournament-card'")
    assert len(world.discord.edits) == edits and due_at == world.clock() + 5 * MINUTE


@pytest.mark.both_databases
async def test_a_board_shows_the_running_total_and_place_without_reading_the_field(world, monkeypatch):
    ann, bob = world.ann, world.bob
    cup = await ladders(world, ann, bob, holes=3)
    board = await cup.tee_off(ann)
    assert "Round 1 of 2" in board.text
    board = await ann.press(await world.play(ann, board, "worst"), "Next hole")
    [(first,)] = await world.sql("SELECT score FROM rounds")
    assert f"Overall {first} · **1st**" in board.text
    assert "Overall −16 · **1st**" in (await world.play(bob, await cup.tee_off(bob))).text
    assert "playing hole 2" in await cup.text()
    monkeypatch.delattr(tournaments, "slots_of")
    assert f"Overall {first} · **2nd**" in (await ann.move(board, "d")).text


async def test_a_latecomer_who_had_no_time_to_finish_has_only_missed_the_round(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    cup = await ladders(world, ann, bob, rounds=1)
    await cup.play(ann)
    await bob.move(await cup.tee_off(bob), "1")
    await world.tick(9 * MINUTE)
    await cy.move(await cup.tee_off(cy), "1")
    await end_round(cup)
    assert await table(cup) == [("Ann", "-16"), ("Cy", "-14"), ("Bob", "34")]


async def test_a_host_who_has_removed_an_entrant_cannot_join_late(world):
    boss = world.boss
    cup = await ladders(world, world.ann, world.bob, world.cy)
    await boss.press(await boss.pick(await cup.controls(), "Ann"), "Remove")
    await cup.tee_off(boss)  # a newcomer is dealt a practice hole in its place
    assert "cannot join this tournament now" in (await cup.tee_off(boss)).text
