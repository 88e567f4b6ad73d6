"""An excluded member neither starts nor enters a club's races and tournaments, and is listed on no race's card."""

import pytest

from tests.commands.cups import Cup
from tests.commands.standings import lanes, stats_part, table_rows, told
from tests.commands.test_races import run
from tests.commands.test_seasons import announcements, go_to, last_month, march
from tests.world import DAY, round_id


async def exclude(world, member, command="exclude"):
    await world.boss.slash(f"golf-admin {command}", member=member)
    for _ in range(2):
        await world.tick(3)


async def test_an_excluded_member_cannot_start_post_or_enter_one(world):
    ann, bob = world.ann, world.bob
    old = await ann.slash("golf race", opponent=bob, duration="5m")
    await world.daily(bob)
    await world.ticks(DAY)
    race, cup = await ann.slash("golf race"), await Cup.open(world, ann)
    await exclude(world, bob)
    before = world.discord.posts(world.club)
    for refused in (
        await bob.slash("golf race"),
        await bob.slash("golf tournament"),
        await bob.press(world.discord.latest(old), "Rematch"),
        await bob.press(race, "Tee off"),
        await bob.press(cup.card, "Join"),
        await bob.press(await cup.details(bob), "Post card"),
        await bob.press(await bob.press(race, "More"), "Post card"),
    ):
        assert refused.private and "You are excluded" in refused.text
    assert "cannot race in this club" in (await ann.slash("golf race", opponent=bob)).text
    assert world.discord.posts(world.club) == before
    assert not (await bob.visiting(world.discord.server()).slash("golf race")).private


@pytest.mark.both_databases
@pytest.mark.parametrize("closed", [False, True], ids=["while it is open", "after it closed"])
async def test_a_racer_who_is_excluded_leaves_its_card_and_gives_nobody_a_win(world, closed):
    ann, bob = world.ann, world.bob
    card = await ann.slash("golf race")
    await run(world, ann, card, "worst")
    won = await run(world, bob, card)
    await world.ticks(DAY if closed else 0)
    await exclude(world, bob)
    assert (
        lanes(world.discord.latest(card))[0][:2] == ("2", "Ann")
        and "1 excluded racer" in world.discord.latest(card).text
    )
    assert "You are excluded" in (await bob.press_id(won, f"open:{round_id(won)}")).text
    await world.ticks(0 if closed else DAY)
    await world.tick(3)
    posts = world.discord.posts(world.club)
    assert len(posts) == 2 and not any("Bob" in told(post) or "win" in post.text for post in posts)
    assert table_rows(await ann.slash("golf leaderboard", view="races")) == [("1", "Ann", 0)]
    assert "Bob" not in (await stats_part(ann, "Races")).text

    await exclude(world, bob, "include")
    assert all("Bob wins" in post.text for post in world.discord.posts(world.club))


async def test_the_leaderboard_tells_only_them_why_they_are_not_on_it(world):
    bob = world.bob
    await world.daily(bob)
    await exclude(world, bob)
    alone = await bob.slash("golf leaderboard")
    await world.daily(world.ann)
    for table in (alone, await bob.slash("golf leaderboard")):
        assert "You are excluded" in table.text and "Be the first" not in table.text and "yet" not in table.text
    assert "excluded" not in (await bob.slash("golf leaderboard", public=True)).text


async def test_a_season_says_when_its_title_passed_over_an_excluded_member(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await march(world)
    await go_to(world, "2026-04-01 12:00")
    await exclude(world, world.bob)
    assert "excluded" not in await last_month(world.cy)
    await exclude(world, world.bob, "include")
    await exclude(world, world.ann)
    await world.tick(3)
    for text in (told(announcements(world)[0]), await last_month(world.cy)):
        assert "An excluded member had more points." in text and "Ann" not in text


async def test_an_excluded_host_runs_their_tournament_no_more_but_an_excluded_manager_does(world):
    cup = await Cup.open(world, world.ann, world.cy, host=world.bob)
    for member in (world.bob, world.boss):
        await exclude(world, member)
    start_now = f"cup-start:{cup.id}"
    for refused in (await world.bob.press_id(cup.card, start_now), await cup.controls()):
        assert refused.private and "You are excluded" in refused.text
    await world.outage(DAY)
    assert "You are excluded" in (await world.bob.press_id(cup.card, start_now)).text
    await world.boss.press_id(cup.card, start_now)
    assert await cup.phase() == "running" and "Cancel it" in (await cup.controls(world.boss)).labels
