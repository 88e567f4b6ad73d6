"""Posting a practice round, and others' tries at its deal."""

import re

from bot.discord_ui.features.play.actions import Post
from bot.discord_ui.features.practice.actions import TryDeal
from tests.commands.standings import lanes
from tests.world import DAY, round_id


async def test_a_deal_is_shared_only_once_its_round_is_final_and_posted(world):
    ann = world.ann
    end = await world.play(ann, await ann.slash("golf hole"))
    assert (await ann.press_id(end, Post(round_id(end)).id)).private
    await ann.press(end, "Finish")
    await world.bob.press_id(await world.bob.slash("golf help"), TryDeal(round_id(end)).id)
    assert await world.sql("SELECT member_id, posted_at FROM rounds") == [(ann.id, None)]


async def test_only_a_first_try_is_compared_whichever_post_it_came_from(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    post = await ann.press(await world.finish(ann, await ann.slash("golf hole")), "Post")
    repost = await bob.press(await world.finish(bob, await bob.press(post, "Try this deal"), "worst"), "Post")
    await world.finish(bob, await bob.press(post, "Try this deal"))
    await world.finish(cy, await cy.press(repost, "Try this deal"))
    compared = await world.boss.press(post, "Compare")
    assert sorted(lane[:2] for lane in lanes(compared)) == [("3", "Bob"), ("T1", "Ann"), ("T1", "Cy")]


async def test_a_poster_who_had_met_the_deal_is_compared_below_the_first_tries(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    daily = await world.daily(ann, "worst")
    await world.daily(cy, "worst")
    await world.tick(DAY)
    retry = await ann.press_id(daily, f"retry:{round_id(daily)}:1:0")
    post = await ann.press(await world.finish(ann, retry), "Post")
    await world.finish(bob, await bob.press(post, "Try this deal"), "worst")
    repost = await cy.press(await world.finish(cy, await cy.press(post, "Try this deal")), "Post")
    for shown, replayed in ((post, ["Ann"]), (repost, ["Ann", "Cy"])):
        compared = (await world.boss.press(shown, "Compare")).alt
        assert compared.startswith("1 Bob") and re.findall(r"\d (\w+) · .* · Replay", compared) == replayed
