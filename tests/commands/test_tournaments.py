"""Tournaments: sign-up, who goes through, running one, and where the bot cannot post."""

import asyncio
import json
import re
from random import Random

import pytest
import sqlalchemy as sa

from bot.console.demo_entrants import Entrants
from bot.model.members import Player
from tests.commands.cups import Cup, ids
from tests.commands.test_privacy import erase
from tests.sizes import sample_size
from tests.world import DAY, HOUR, MINUTE


def four(world):
    """They meet as Ann v Dee and Bob v Cy."""
    return world.ann, world.bob, world.cy, world.club.member("Dee")


async def test_a_knockout_is_seeded_by_handicap_with_a_bye_and_ends_in_a_title(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    cup = await Cup.open(world, ann, bob, bob, cy, world.boss, name="**Cup** @everyone")
    left = await world.boss.press(await cup.details(world.boss), "Leave")
    assert left.alt == (await cup.shown()).alt == "Cy · joined\nBob · joined\nAnn · joined"
    async with world.ctx.db.write_one() as conn:
        await conn.execute(sa.text("UPDATE club_members SET handicap = 4 - length(name) / 2.0 WHERE name <> 'Ann'"))
    await world.tick(10 * MINUTE)
    card = await cup.shown()
    assert "\\*\\*Cup\\*\\* @\u200beveryone" in card.text and card.labels == ["Tee off", "Play today's", "More"]
    assert card.alt == "Semi-finals\nBob (bye)\nCy v Ann\nFinal\nBob v ?"
    assert "Still to finish: Cy and Ann" in (await cup.controls()).text
    assert cup.pinged() == ids(ann, cy)
    assert "already started" in (await world.boss.press(cup.card, "Join")).text
    assert "not in this tournament" in (await cup.tee_off(world.boss)).text
    assert "you go through" in (await cup.tee_off(bob)).text

    board = await ann.press(world.discord.posts(world.club)[-1], "Tee off")
    assert board.private and (await ann.slash("golf resume")).alt == board.alt == (await cup.tee_off(cy)).alt
    await world.finish(ann, board)
    assert "You are out" in (await cup.play(cy, "worst")).text
    assert "Bob v Ann" in await cup.text() and cup.pinged() == ids(ann, bob)
    assert (await cup.tee_off(bob)).alt != board.alt
    await cup.play(bob, seconds=30)
    assert "The title is yours" in (await cup.play(ann, seconds=20)).text
    assert "Ann is the champion" in await cup.text() and "**Cup** @everyone · Ann · 3 entrants" in await cup.text()
    assert re.search(r"Bob \(\S+, 0:30.0\) v Ann \(\S+, 0:20.0, wins\)", (await cup.details(cy)).alt)
    assert "Ann is the champion" in world.discord.posts(world.club)[-1].text and not cup.pinged()
    assert [title.name for title in await cup.titles(ann)] == ["**Cup** @everyone"] and not await cup.titles(bob)
    await cup.shown()
    assert await world.sql("SELECT kind FROM jobs WHERE kind LIKE 'tournament%'") == []
    [exported] = json.loads((await ann.press(await ann.slash("golf privacy"), "Download my data")).file)["tournaments"]
    assert (exported["seed"], exported["champion"], len(exported["rounds"])) == (3, True, 2)


async def test_one_no_show_is_out_and_two_are_both_out(world):
    ann, bob, _cy, _dee = field = four(world)
    cup = await Cup.start(world, *field)
    await cup.play(ann, "worst")
    await cup.tee_off(bob)
    await world.tick(10 * MINUTE)
    assert "Ann is the champion" in await cup.text()
    assert "v Dee (no-show)\nBob (unfinished) v Cy (no-show)" in (await cup.details(world.boss)).alt


async def test_nobody_wins_a_title_without_finishing_a_round(world):
    cup = await Cup.start(world, world.ann, world.bob, world.cy)
    await world.tick(10 * MINUTE)
    assert (await cup.shown()).alt.endswith("Final\nAnn") and await cup.phase() == "running"
    await world.tick(10 * MINUTE)
    assert "No champion" in await cup.text()


@pytest.mark.slow
async def test_an_exact_tie_goes_to_the_better_seed_and_shares_a_stroke_play_title(world):
    ann, bob = world.ann, world.bob
    knockout, stroke = await Cup.start(world, bob, ann), await Cup.start(world, ann, bob, rounds=1)
    for cup in (knockout, stroke):
        await cup.play(ann)
        await world.play(bob, await cup.tee_off(bob))  # and walks away from Finish
    assert await knockout.phase() == "running"
    await world.tick(2 * MINUTE)
    assert re.search(r"Bob .*seed 1, wins\) v Ann .*seed 2\)", (await knockout.details(ann)).alt)
    assert await knockout.champions() == [bob.id]
    assert "Ann and Bob share the title" in await stroke.text()


async def test_stroke_play_adds_up_rounds_less_handicaps(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    cup = await Cup.start(world, ann, bob, cy, format="stroke", rounds=2, handicap=True, round_time="1h")
    async with world.ctx.db.write_one() as conn:
        await conn.execute(sa.text("UPDATE club_members SET handicap = 0.3 WHERE name = 'Bob'"))
    for _round in range(2):
        await cup.play(ann)
        await cup.play(bob, seconds=60)
        await world.tick(HOUR)
        await cup.shown()
    text = (await cup.details(world.boss)).alt
    [(net,)] = await world.sql(f"SELECT sum(net) FROM rounds WHERE member_id = {ann.id}")
    assert f"1 Bob · {net - 0.6:.1f}\n".replace("-", "−") in text and "Total of 2 rounds · After handicap" in text
    assert await cup.champions() == [bob.id]


@pytest.mark.slow
async def test_a_withdrawal_and_a_removal_give_walkovers_and_the_card_says_who_ruled(world):
    ann, bob, cy, dee = field = four(world)
    boss = world.boss
    cup = await Cup.start(world, *field)
    assert "Withdraw?" in (await dee.press_id(cup.card, f"cup-leave:{cup.id}")).text  # as on a card from sign-up
    assert "Ann v Dee\nBob v Cy" in await cup.text() and "Boss started it early" in await cup.text()
    await cup.withdraw(dee)
    board = await cup.tee_off(cy)
    await boss.press(await boss.pick(await cup.controls(), "Cy"), "Remove")
    assert "You were removed" in (await cy.move(board, "d")).text
    text = await cup.text()
    assert "Ann (walkover) v Dee (withdrew)\nBob (walkover) v Cy (removed)\nFinal\nAnn v Bob" in text
    await cup.play(bob, "worst")
    asked = await boss.press(await cup.controls(), "End round")
    assert "is out: Ann." in asked.text
    await boss.press(asked, "End round")
    text = await cup.text()
    assert all(f"Boss {deed}" in text for deed in ("removed Cy", "ended round 2 early"))
    assert "Boss started it early" in (await cup.details(ann)).text
    assert await cup.champions() == [bob.id] and not await cup.titles(ann)


@pytest.mark.slow
async def test_a_host_or_manager_runs_it_and_one_who_is_playing_can_only_cancel(world):
    ann, bob, boss = world.ann, world.bob, world.boss
    cup = await Cup.open(world, ann, host=ann, format="stroke")
    assert "needs two entrants" in (await ann.press(await cup.details(ann), "Start now")).text
    for member in (bob, world.cy, eve := world.club.member("Eve")):
        await member.press(cup.card, "Join")
    assert "for the host" in (await cup.start_now(bob)).text and "Start now" not in (await cup.details(bob)).labels
    assert "after the start you can only cancel" in (await cup.controls()).text
    await ann.press(await ann.pick(await cup.controls(), "Eve"), "Remove")
    assert "You were removed" in (await eve.press(cup.card, "Join")).text
    await cup.start_now(ann)
    await world.tick()
    await cup.play(bob, "worst")
    await cup.play(world.cy, "worst")
    asked = await boss.press(await cup.controls(boss), "End round")
    await boss.press(asked, "End round")
    assert "Round 2 of 3" in await cup.text()
    assert "already ended" in (await boss.press(asked, "End round")).text
    own = await cup.controls(ann)
    assert own.labels == ["Cancel it", "Back", "Menu"] and not own.options and "only cancel" in own.text
    for deed in (f"cup-end:{cup.id}:2", f"cup-remove:{cup.id}:2"):
        assert "You entered this tournament" in (await ann.press_id(cup.card, deed)).text
    cup.pinged()
    await ann.press(await ann.press(own, "Cancel it"), "Cancel it")
    assert "Ann cancelled it." in await cup.text() and not await cup.champions()
    assert cup.pinged() == ids(bob, world.cy) and "Ann cancelled it." in world.discord.posts(world.club)[-1].text
    assert (await cup.text()).count("ended round") == 1


@pytest.mark.slow
async def test_an_erased_entrant_withdraws_and_an_erased_champion_passes_nothing_on(world):
    ann, bob, cy, dee = field = four(world)
    later = await Cup.open(world, dee, starts_in="1d")
    cup = await Cup.start(world, *field, host=dee, name="Dee's Cup")
    await cup.play(dee)
    await erase(dee)
    await world.boss.slash("golf-admin exclude", member=ann)
    await cup.play(bob)
    await cup.play(cy, "worst")
    text = await cup.text()
    assert "Dee" not in text and "A former member's tournament" in text and "A former member (withdrew)" in text
    assert "Be the first" in await later.text()
    await cup.play(ann)
    await cup.play(bob, "worst")
    assert await cup.champions() == [ann.id]  # being excluded from the tables keeps nobody out
    await erase(ann)
    assert "A former member is the champion" in await cup.text() and not await cup.titles(bob)


async def test_a_void_disqualifies_and_puts_the_title_right(world):
    ann, bob, cy, dee = field = four(world)
    cup = await Cup.start(world, *field)
    await cup.void(ann, await cup.play(ann))
    semi = await cup.play(bob)
    for member in (dee, cy):
        await cup.play(member, "worst")
    assert re.search(r"Ann \(void\) v Dee \(\d+, wins\)", await cup.text())

    await cup.void(bob, semi)
    assert "Dee v Bob (disqualified)" in await cup.text() and "You are out" in (await cup.tee_off(bob)).text
    await cup.void(bob, semi, "unvoid")
    final = await cup.play(bob)
    await cup.play(dee, "worst")
    for result in (final, semi):
        assert "Bob is the champion" in await cup.text()
        await cup.void(bob, result)
        assert "Dee is the champion" in await cup.text() and await cup.titles(dee) and not await cup.titles(bob)
        await cup.void(bob, result, "unvoid")
    assert sum("Result:" in post.text for post in world.discord.posts(world.club)) == 1


async def test_an_outage_costs_neither_sign_up_nor_a_round_any_time(world):
    ann, bob = world.ann, world.bob
    cup = await Cup.open(world, ann, round_time="5m")
    await world.outage(10 * MINUTE)
    await bob.press(cup.card, "Join")
    await world.tick(10 * MINUTE)
    board = await cup.tee_off(ann)
    await world.outage(6 * MINUTE)
    await world.finish(ann, board)
    await cup.play(bob, seconds=60)
    assert await cup.champions() == [ann.id]


@pytest.mark.slow
async def test_too_few_call_it_off_and_bad_terms_are_explained(world):
    ann = world.ann
    cup = await Cup.open(world, ann, host=ann)
    for options, told in (
        ({"round_time": "4m"}, "A round lasts"),
        ({"starts_in": "soon"}, "starts from 5 minutes"),
        ({"format": "knockout", "rounds": 2}, "as many rounds as"),
    ):
        assert told in (await ann.slash("golf tournament", **options)).text
    assert "Nobody else would see" in (await ann.in_dm.slash("golf tournament")).text
    for member, told in ((ann, "You can host 3"), (world.bob, "This club can have 5")):
        answers = [await member.slash("golf tournament") for _ in range(3)]
        assert told in answers[-1].text and not answers[-2].private
    for nth in range(6):
        await (ann if nth % 2 else world.bob).slash("golf race")
    pages = [await ann.slash("golf races")]
    while "Next" in pages[-1].enabled:
        pages.append(await ann.press(pages[-1], "Next"))
    listed = [button["custom_id"] for page in pages for button in page.buttons if button["label"] == "Open"]
    assert len(listed) == len(set(listed)) == 11
    await world.tick(10 * MINUTE)
    assert "Called off" in await cup.text() and cup.pinged() == [ann.id]
    assert world.discord.calls["POST", "/channels/{channel_id}/messages"] == 1  # the empty ones end in silence


@pytest.mark.slow
async def test_a_deleted_card_stops_nothing_and_can_be_posted_again(world):
    ann = world.ann
    cup = await Cup.open(world, ann, world.bob)
    await cup.shown()
    del world.discord.messages[cup.card.id]
    await world.tick(10 * MINUTE)
    await world.tick(2)
    assert cup.pinged() == ids(ann, world.bob)
    details = await ann.press(await ann.slash("golf races"), "Open")
    cup.card = await ann.press(details, "Post card")
    await ann.press(details, "Tee off")
    assert "Ann (35 cards left) v Bob" in await cup.text()


@pytest.mark.parametrize("where", sample_size(["a channel that refuses"], ["a channel that refuses", "a group DM"]))
@pytest.mark.both_databases
async def test_where_the_bot_cannot_post_a_round_runs_from_the_press_that_announces_it(world, where):
    venue = world.discord.group_dm() if where == "a group DM" else world.club
    ann, bob = world.ann.visiting(venue), world.bob.visiting(venue)
    cup = await Cup.open(world, ann, bob, host=ann, format="stroke")
    world.discord.channel_faults[venue.channel_id] = 403
    await world.tick(10 * MINUTE)
    await world.tick(DAY)
    assert "waiting for a press" in (await cup.details(ann)).text and not cup.pinged()
    await asyncio.gather(*(member.press_id(cup.card, f"cup-refresh:{cup.id}") for member in (ann, bob)))
    await world.settle()
    assert cup.pinged() == ids(ann, bob) and "Round 1 of 3" in world.discord.latest(cup.card).text
    assert "Press Refresh for the latest." in world.discord.latest(cup.card).text
    assert await world.sql("SELECT closes_at FROM contests") == [(world.clock.now + 10 * MINUTE,)]
    await cup.play(ann)
    result = await cup.play(bob)
    await world.tick(HOUR)
    assert not (await bob.press(result, "Open round")).private and cup.pinged() == ids(ann, bob)
    await cup.play(ann)
    await cup.play(bob)
    await world.tick(7 * DAY)
    assert "nobody opened its next round" in (await cup.details(ann)).text


@pytest.mark.slow
async def test_the_demos_members_join_and_play_to_the_end(world):
    players = [Player(member.id, world.club.club_id, member.name) for member in (world.ann, world.bob)]
    cup, entrants = await Cup.open(world), Entrants(world.ctx, players, Random(0))
    for seconds in (0, 10 * MINUTE, 1, 30, 1, 1):
        await entrants.turn()
        await world.tick(seconds)
    assert "is the champion" in await cup.text()


@pytest.mark.parametrize("size", sample_size([2, 5], [*range(2, 18), 64]))
async def test_a_knockout_of_any_size_ends_rightly_through_no_shows_and_restarts(world, size):
    """The bracket is followed here by seeds, from nothing but what each member did."""
    rng, began = Random(size), world.clock.now
    members = [world.club.member(f"P{seed}") for seed in range(1, size + 1)]
    cup = await Cup.open(world, *members)
    await world.tick(10 * MINUTE)
    order = [0]
    while len(order) < size:
        order = [seed for best in order for seed in (best, 2 * len(order) - 1 - best)]
    left, have_played = [members[seed] if seed < size else None for seed in order], set()
    while len(alive := [m for m in left if m]) > 1 or (alive and alive[0] not in have_played):
        pairs = [[m for m in left[at : at + 2] if m] for at in range(0, len(left), 2)]
        called = alive if len(alive) == 1 else [m for pair in pairs if len(pair) == 2 for m in pair]
        results = {}
        if called:
            await cup.shown()
            assert cup.pinged() == ids(*called)
            ends_at = world.clock.now + 10 * MINUTE - 2
            for member in rng.sample(called, len(called)):
                if rng.random() < 0.8:
                    seconds = rng.randrange(1, 5)
                    await cup.play(member, rng.choice(["par", "worst"]), seconds)
                    [(net,)] = await world.sql("SELECT net FROM rounds ORDER BY id DESC LIMIT 1")
                    results[member] = net, seconds, members.index(member)
                if rng.random() < 1 / size:
                    await world.restart()
            if len(results) < len(called):
                await world.tick(ends_at - world.clock.now)
        have_played |= set(results)
        left = [
            min((m for m in pair if m in results or m not in called), key=lambda m: results.get(m), default=None)
            for pair in pairs
        ]
    await cup.shown()
    assert await cup.phase() == "finished" and await cup.champions() == ids(*alive) and not cup.pinged()
    assert size > 16 or world.clock.now - began < HOUR
