"""A manager is shown whose poor-looking moves keep turning out right."""

import pytest
import sqlalchemy as sa

from tests.coach.test_foresight import FORESEEN, NARROW
from tests.commands.test_privacy import erase
from tests.commands.test_watching import plain_look
from tests.world import DAY, round_id

UNUSUAL, STATUS = "golf-admin unusual", "golf-admin status"
DAYS_NEEDED = 4


async def follow_the_solver(world, *members):
    world.reserve.stacked.append(NARROW)
    for member in members:
        board = await member.type(await member.slash("golf daily"), " ".join(FORESEEN))
        await member.press(board, "Finish")
    return round_id(board)


async def days_of_following(world, *members, days=DAYS_NEEDED):
    for member in members:
        await plain_look(member)
    for _ in range(days):
        await follow_the_solver(world, *members)
        await world.tick(DAY)
    await world.analyse()


async def change(world, statement):
    async with world.ctx.db.write() as conn:
        await conn.execute(sa.text(statement))


@pytest.mark.slow
async def test_a_follower_of_the_solver_is_shown_once_enough_dailies_have_closed(world, real_coach):
    ann, boss = world.club.member("*Ann*"), world.boss
    await plain_look(boss)
    assert "nothing to go on yet" in (await boss.slash(UNUSUAL)).text
    await days_of_following(world, ann, days=DAYS_NEEDED - 1)
    still_open = await follow_the_solver(world, ann)
    await world.analyse()
    quiet = await boss.slash(UNUSUAL)
    assert "Nobody stands out" in quiet.text and "unusual" not in (await boss.slash(STATUS)).text
    assert "once it has closed for everyone" in (await boss.press_id(quiet, f"watch-unusual:{still_open}:0")).text

    world.clock.advance(DAY)
    assert "1 member's recent play is unusual" in (await boss.slash(STATUS)).text
    shown, [(shots,)] = await boss.slash(UNUSUAL), await world.sql("SELECT SUM(long_shots) FROM analyses")
    assert shown.private and r"\*Ann\*" in shown.text and "from Mon 2 Mar to Thu 5 Mar" in shown.text
    assert "covers 4 dailies" in shown.text and "On 4 of those days" in shown.text
    assert f"{shots} of their {shots} poor-looking moves came off" in shown.text and "not proof" in shown.text
    assert shown.options == [f"{day} Mar 2026" for day in ("Thu 5", "Wed 4", "Tue 3", "Mon 2")]
    assert not world.discord.posts(world.club) and not await world.sql("SELECT id FROM rounds WHERE void")

    line = await boss.pick(shown, "Tue 3 Mar 2026")
    assert "'s line" in line.text and "Tue 3 Mar" in line.text and "looked poor to the coach" in line.text
    former = boss.visiting(world.club)
    assert "Manage Server" in (await former.press(line, "Back")).text
    assert "Manage Server" in (await former.pick(shown, "Tue 3 Mar 2026")).text
    assert (await boss.press(line, "Back")).text == shown.text
    elsewhere = world.discord.server().member("Boss", admin=True)
    assert "nothing to go on yet" in (await elsewhere.slash(UNUSUAL)).text

    await world.tick(24 * DAY)
    assert "Ann" in (await boss.slash(UNUSUAL)).text
    await world.tick(DAY)
    assert "Nobody stands out" in (await boss.slash(UNUSUAL)).text


@pytest.mark.both_databases
async def test_voided_private_excluded_and_erased_play(world):
    ann, bob, boss = world.ann, world.bob, world.boss
    await days_of_following(world, ann, bob)
    assert "2 members' recent play" in (await boss.slash(STATUS)).text

    await boss.slash("golf-admin exclude", member=ann)
    assert "1 member's recent play" in (await boss.slash(STATUS)).text
    first = await boss.slash(UNUSUAL)
    assert "Bob" in first.text and "Already excluded" not in first.text and "simulated players" in first.text
    second = await boss.press(first, "Next")
    assert "Ann" in second.text and "Already excluded" in second.text

    await boss.slash("golf-admin void", member=bob, result="yesterday")
    assert "Bob" not in (await boss.slash(UNUSUAL)).text and "unusual" not in (await boss.slash(STATUS)).text
    await boss.slash("golf-admin unvoid", member=bob, result="yesterday")
    assert "Bob" in (await boss.slash(UNUSUAL)).text

    await change(world, f"UPDATE rounds SET unwatchable = TRUE WHERE member_id = {bob.id} AND day = '2026-03-02'")
    await change(world, "UPDATE analyses SET long_shots = 20, came_off = 11")
    alone = await boss.press_id(second, "unusual:1")
    assert "Ann" in alone.text and "Next" not in alone.labels and "For others in this club, 55 in 100" in alone.text

    await erase(ann)
    assert "no such round" in (await boss.pick(alone, alone.options[0])).text
    assert "Nobody stands out" in (await boss.press_id(alone, "unusual:0")).text


async def test_ordinary_days_between_count_the_other_way(world):
    await days_of_following(world, world.ann, days=DAYS_NEEDED - 1)
    for _ in range(2):
        world.reserve.stacked.append(NARROW)
        await world.ann.type(await world.ann.slash("golf daily"), " ".join(FORESEEN[:3]))
        await world.tick(DAY)
    await follow_the_solver(world, world.ann)
    await world.tick(DAY)
    await world.analyse()
    assert await world.sql("SELECT COUNT(*) FROM analyses WHERE foresight > 0") == [(DAYS_NEEDED,)]
    assert "Nobody stands out" in (await world.boss.slash(UNUSUAL)).text
