"""A race's terms, its order, and what ends it."""

import asyncio
import re

import pytest

from bot.discord_ui.features.play.actions import Post
from bot.discord_ui.features.races.actions import Rematch
from bot.services.contests.races import hosting
from tests.commands.standings import lanes
from tests.commands.test_privacy import erase
from tests.commands.test_races import run, shown_now
from tests.world import DAY, HOUR, MINUTE, round_id


async def test_a_race_takes_the_hosts_rules_and_a_rematch_its_whole_duration(world):
    ann, bob = world.ann, world.bob
    await ann.slash("golf hole", rules="easy")
    card = await ann.slash("golf race", opponent=bob, duration="2h")
    await ann.press_id(card, Rematch(1).id)
    assert await world.sql("SELECT rules FROM contests") == [("easy",)]

    await run(world, ann, card, seconds=MINUTE)
    await run(world, bob, card)
    await bob.press(await shown_now(world, card), "Rematch")
    spans = await world.sql("SELECT rules, closes_at - opened_at FROM contests ORDER BY id")
    assert spans == [("easy", MINUTE), ("easy", 2 * HOUR)]


@pytest.mark.both_databases
async def test_races_opened_at_one_moment_keep_to_the_cap(world, monkeypatch):
    monkeypatch.setattr(hosting, "LIMITS", hosting.LIMITS._replace(for_host=1))
    take, both_dealing = world.reserve.take, asyncio.Barrier(2)

    async def take_together(*terms, **options):
        await both_dealing.wait()
        return await take(*terms, **options)

    monkeypatch.setattr(world.reserve, "take", take_together)
    await asyncio.gather(world.ann.slash("golf race"), world.ann.slash("golf race"))
    assert await world.sql("SELECT count(*) FROM contests") == [(1,)]


async def test_a_suggested_duration_is_listed_once(world):
    assert await world.ann.suggestions("golf race", "duration", "15") == ["15 minutes", "15 hours"]


async def test_a_tie_goes_to_the_faster_round_and_not_the_earlier(world):
    card = await world.ann.slash("golf race")
    await run(world, world.ann, card, seconds=2 * MINUTE)
    await run(world, world.bob, card, seconds=MINUTE)
    card = await shown_now(world, card)
    assert [row[:2] for row in lanes(card)] == [("1", "Bob"), ("2", "Ann")]
    assert re.findall(r"in (\S+)$", card.alt, re.MULTILINE) == ["1:00.0", "2:00.0"]


async def test_racers_still_playing_are_listed_furthest_first(world):
    bob, cy = world.bob, world.cy
    card = await world.ann.slash("golf race", holes=3)
    await bob.press(card, "Tee off")
    await cy.press(await world.play(cy, await cy.press(card, "Tee off")), "Next hole")
    table = (await shown_now(world, card)).alt
    assert table.index("Cy") < table.index("Bob")


async def test_an_open_race_waits_for_others_however_long_its_racers_are_done(world):
    card = await world.ann.slash("golf race")
    for member in (world.ann, world.bob):
        await run(world, member, card)
    await world.tick(HOUR)
    assert await world.sql("SELECT state FROM contests") == [("open",)]


async def test_calling_it_gives_up_undo(world):
    ann = world.ann
    card = await ann.slash("golf race")
    end = await world.play(ann, await ann.press(card, "Tee off"))
    called = await world.hole(end)
    await ann.press_id(card, "call:1")
    await ann.press(end, "Undo")
    assert (await world.hole(end)).log == called.log


async def test_calling_a_race_that_is_over_shows_how_it_ended(world):
    card = await world.ann.slash("golf race")
    world.clock.advance(DAY)
    shown = await world.bob.press_id(card, "call:1")
    assert shown.id == card.id and "Rematch" in shown.labels


async def test_a_declined_duel_gives_no_place(world):
    card = await world.ann.slash("golf race", opponent=world.bob)
    await run(world, world.ann, card)
    await world.bob.press(card, "Decline")
    assert await world.sql("SELECT place FROM rounds") == [(None,)]


async def test_a_lone_racers_round_is_no_win_and_cannot_be_posted(world):
    ann = world.ann
    result = await run(world, ann, await ann.slash("golf race"))
    assert (await ann.press_id(result, Post(round_id(result)).id)).private
    await world.tick(DAY)
    assert await world.sql("SELECT place, won, posted_at FROM rounds") == [(1, False, None)]


async def test_erasing_takes_a_name_off_every_live_card(world):
    cards = [await world.ann.slash("golf race") for _ in range(2)]
    await world.tick(2)
    await erase(world.ann)
    for card in cards:
        assert "Ann" in card.text and "Ann" not in (await shown_now(world, card)).text
