"""The edges of voiding a result."""

from datetime import date

import pytest

from bot.discord_ui.assembly import ROUTER
from bot.model.refusals.clubs import NotVoid
from bot.model.refusals.contests import UnreadableDate
from tests.commands.cups import Cup
from tests.commands.standings import lanes, told
from tests.commands.test_privacy import erase
from tests.commands.test_races import run, shown_now
from tests.commands.test_seasons import announcements, go_to, last_month, march
from tests.world import DAY, round_id


async def test_only_a_void_result_that_exists_can_be_restored(world):
    await world.daily(world.ann)
    for result, refusal in (("2026-03-02", NotVoid()), (f"#{'9' * 19}", UnreadableDate(date(2026, 3, 1)))):
        assert (
            ROUTER.explain(refusal).parts[0]
            in (await world.boss.slash("golf-admin unvoid", member=world.ann, result=result)).text
        )


async def test_a_void_in_an_open_race_unranks_the_racer_and_decides_nothing(world):
    ann = world.ann
    card = await ann.slash("golf race")
    result = await run(world, ann, card)
    await run(world, world.bob, card, "worst")
    await world.boss.slash("golf-admin void", member=ann, result=f"#{round_id(result)}")

    table = await shown_now(world, card)
    assert [name for _, name, _ in lanes(table)] == ["Bob"] and "Ann" in table.alt.partition("Bob")[2]
    assert await world.sql("SELECT id FROM rounds WHERE won OR place IS NOT NULL") == []


async def a_contest_that_boss_lost(world, kind):
    """Ann's result, and the public messages about its contest."""
    ann, boss = world.ann, world.boss
    if kind == "daily":
        await boss.slash("golf-admin setup", channel=world.club)
        won, _lost = await world.daily(ann), await world.daily(boss, "worst")
    elif kind == "duel":
        card = await ann.slash("golf race", opponent=boss)
        won, _lost = await run(world, ann, card), await run(world, boss, card, "worst")
    else:
        cup = await Cup.start(world, ann, boss, host=world.cy)
        won, _lost = await cup.play(ann), await cup.play(boss, "worst")
    await world.ticks(5)
    return won, [post for post in world.discord.posts(world.club) if "or you are out" not in post.text]


@pytest.mark.both_databases
@pytest.mark.parametrize(("kind", "messages"), [("daily", 1), ("duel", 2), ("tournament", 2)])
async def test_a_contests_card_and_result_name_who_voided_until_it_is_restored(world, kind, messages):
    won, posts = await a_contest_that_boss_lost(world, kind)

    async def saying(sentence):
        for _ in posts:
            await world.tick(3)
        return sum(sentence in world.discord.latest(post).text for post in posts)

    for command, named in (("void", messages), ("unvoid", 0), ("void", messages)):
        await world.boss.slash(f"golf-admin {command}", member=world.ann, result=f"#{round_id(won)}")
        assert await saying("Boss voided 1 result.") == named
        assert await saying("since restored") == (messages if (kind, command) == ("tournament", "unvoid") else 0)
    assert ("Boss voided" in (await world.bob.slash("golf leaderboard")).text) == (kind == "daily")


@pytest.mark.parametrize("kind", ["daily", "duel", "tournament"])
async def test_a_manager_who_erases_their_data_is_no_longer_named_for_a_void(world, kind):
    won, [card, *_] = await a_contest_that_boss_lost(world, kind)
    dee = world.club.member("Dee", admin=True)
    await dee.slash("golf-admin void", member=world.ann, result=f"#{round_id(won)}")
    for _ in range(2):
        await world.tick(3)
    await erase(dee)
    for _ in range(2):
        await world.tick(3)
    assert "A former member voided 1 result." in world.discord.latest(card).text


async def test_a_seasons_post_and_table_name_who_voided_a_daily_in_it(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await march(world)
    await go_to(world, "2026-04-01 12:00")
    await world.boss.slash("golf-admin void", member=world.ann, result="2026-03-02")
    for _ in range(3):
        await world.tick(3)
    assert all("Boss voided 1 result." in text for text in (announcements(world)[0].text, await last_month(world.cy)))


@pytest.mark.parametrize("command", ["void", "exclude"])
@pytest.mark.parametrize("rival_plays", [True, False])
async def test_the_next_days_card_does_not_deny_a_result_that_is_off_the_table(world, command, rival_plays):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await world.ticks(3)
    await world.daily(world.ann)
    if rival_plays:
        await world.daily(world.boss, "worst")
    await world.boss.slash(f"golf-admin {command}", member=world.ann)
    await world.ticks(DAY)
    closed, card = world.discord.posts(world.club)
    assert ("Yesterday" in card.labels) == rival_plays
    story = told(await world.cy.press(card, "Yesterday") if rival_plays else closed)
    assert "Tue 3 Mar" in card.text and not any(word in told(card) + story for word in ("Ann", "Nobody"))
    assert ("**Boss** won" in card.text) == ("**Boss** won" in story) == rival_plays
    assert ("Boss voided 1 result." in story) == (command == "void")
