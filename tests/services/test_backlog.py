"""The coach's work in the background."""

from bot.coach import VERSION, lines
from bot.coach.values import Coach
from tests.commands.test_privacy import erase
from tests.deals import LADDER
from tests.world import DAY

ANALYSED = "SELECT round_id FROM analyses ORDER BY 1"


async def daily(world, member):
    world.reserve.stacked.append(LADDER)
    return await world.daily(member)


async def test_a_daily_is_analysed_unasked_even_after_a_restart_and_practice_is_not(world):
    result = await daily(world, world.ann)
    await world.finish(world.bob, await world.bob.slash("golf hole"))
    await world.cy.type(await world.cy.slash("golf daily"), "1")
    await world.restart()
    await world.analyse()
    assert await world.sql(ANALYSED) == [(1,)]
    assert "Every move was the best" in (await world.ann.press(result, "Review")).text
    await world.tick(DAY)
    await world.analyse()
    assert await world.sql(ANALYSED) == [(1,), (3,)]
    assert await world.sql("SELECT * FROM jobs WHERE kind LIKE '%analysis'") == []


async def test_entrants_of_one_contest_share_the_positions_that_they_share(world, monkeypatch):
    asked, values = [], Coach.values
    monkeypatch.setattr(Coach, "values", lambda coach, sight: asked.append(sight) or values(coach, sight))
    await daily(world, world.ann)
    await world.analyse()
    alone = len(asked)
    await daily(world, world.bob)
    await world.analyse()
    assert alone == len(asked) > 30 and len(await world.sql(ANALYSED)) == 2


async def test_a_new_coach_goes_through_active_members_past_dailies_after_todays(world, monkeypatch):
    for member, days_later in ((world.cy, 40), (world.ann, 1), (world.ann, 1)):
        await daily(world, member)
        await world.analyse()
        await world.tick(days_later * DAY)
    async with world.ctx.db.write() as conn:
        await conn.exec_driver_sql("UPDATE analyses SET version = 0")
        await conn.exec_driver_sql("UPDATE club_members SET coached = 0")
    await world.bob.type(await world.bob.slash("golf daily"), "d")
    await world.tick(DAY)

    done, judge = [], lines.judge
    monkeypatch.setattr(lines, "judge", lambda hole, *rest: done.append(hole.line[0]) or judge(hole, *rest))
    await world.analyse()
    assert done == ["d", "1", "1"]
    assert await world.sql("SELECT version FROM analyses ORDER BY round_id") == [(0,), *[(VERSION,)] * 3]


async def test_the_backlog_waits_while_players_keep_the_bot_busy(world, monkeypatch):
    await daily(world, world.ann)
    with monkeypatch.context() as patch:
        patch.setattr("bot.services.job_runner.BUSY_LOAD", -1)
        await world.analyse()
    assert await world.sql(ANALYSED) == []
    await world.analyse()
    assert await world.sql(ANALYSED) == [(1,)]


async def test_an_erased_members_daily_leaves_the_backlog(world):
    await daily(world, world.ann)
    await erase(world.ann)
    await world.analyse()
    assert await world.sql(ANALYSED) == await world.sql("SELECT * FROM jobs WHERE kind LIKE '%analysis'") == []
