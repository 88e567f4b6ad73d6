"""The upgrade from format 0002 neither loses nor repeats what was under way when the bot stopped."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.model.coaching import Subject, Whose
from bot.services.coaching.analysing import analyse, stored_analysis
from tests.commands.test_alerts import told_to
from tests.storage.test_formats import old_world

CLOSED_DUEL = "(SELECT min(id) FROM contests WHERE kind = 'race' AND state = 'closed')"
CLUB = "(SELECT club_id FROM rounds LIMIT 1)"


async def posts_after_upgrade(discord, database_url, changes, text):
    world, _ = await old_world(discord, database_url, "0002", changes)
    await world.ticks(60)
    await world.stop()
    return sum(text in post.text for post in discord.posts(world.club))


@pytest.mark.parametrize(("leased_until", "posts"), [(0, 1), (1, 0)], ids=["failed", "cut short"])
async def test_a_races_result_is_posted_unless_it_may_have_gone_out(discord, database_url, errors, leased_until, posts):
    changes = f"""
        UPDATE contests SET announced_at = 1, closes_at = (SELECT max(seen_at) FROM heartbeats)
        WHERE id = {CLOSED_DUEL};
        INSERT INTO jobs VALUES ('race-result', {CLOSED_DUEL}, {CLUB}, 0, 0, {leased_until}, NULL)"""
    assert await posts_after_upgrade(discord, database_url, changes, "Result: Ann v Bob") == posts


@pytest.mark.parametrize(("begun_at", "posts"), [("NULL", 1), (1, 0)], ids=["due", "cut short"])
async def test_the_days_card_is_posted_unless_it_may_have_gone_out(discord, database_url, errors, begun_at, posts):
    changes = f"""
        UPDATE clubs SET posted_day = '2026-03-02';
        DELETE FROM live_cards WHERE kind = 'daily-card';
        UPDATE jobs SET due_at = 0, begun_at = {begun_at} WHERE kind = 'daily-post'"""
    assert await posts_after_upgrade(discord, database_url, changes, "Tue 3 Mar") == posts


async def test_only_the_coachs_lines_of_retries_are_worked_out_again(discord, database_url, errors):
    changes = """
        UPDATE analyses SET whose = 'coach';
        UPDATE rounds SET start_key = 'retry 1 1 3' WHERE id = (SELECT min(round_id) FROM analyses)"""
    world, _ = await old_world(discord, database_url, "0002", changes)
    kept = await world.sql("SELECT start_key FROM analyses JOIN rounds ON id = round_id WHERE whose = 'coach'")
    await world.stop()
    assert kept and ("retry 1 1 3",) not in kept


@pytest.mark.parametrize("told", [False, True])
async def test_a_failure_that_no_manager_had_heard_of_is_still_told(discord, database_url, errors, told):
    changes = (
        f"UPDATE clubs SET post_failure = 'forbidden', post_failure_told = {told:d}, champion_role_failure = 'refused'"
    )
    world, _ = await old_world(discord, database_url, "0002", changes)
    heard = await told_to(world, world.boss)
    await world.stop()
    assert ("could not post" in heard) != told and "champion's role" in heard


@pytest.mark.slow
async def test_a_released_analysis_opens_as_it_was_and_is_worked_out_again_the_same(discord, database_url, real_coach):
    world, _ = await old_world(discord, database_url, "0002")
    with closing(sqlite3.connect("old.db")) as file:
        released = {
            Subject(*key): body for *key, body in file.execute("SELECT round_id, number, whose, body FROM analyses")
        }
    totals = await world.sql("SELECT * FROM analyses ORDER BY round_id")

    async def bodies(fetch):
        found = {key: await fetch(world.ctx, key._replace(whose=Whose(key.whose))) for key in released}
        return {key: json.dumps(analysis._asdict(), separators=(",", ":")) for key, analysis in found.items()}

    assert len(released) == 4 and await bodies(stored_analysis) == released
    async with world.ctx.db.write() as conn:
        await conn.exec_driver_sql("DELETE FROM analysis_bodies")
    assert await bodies(analyse) == released and await world.sql("SELECT * FROM analyses ORDER BY round_id") == totals
    await world.stop()
