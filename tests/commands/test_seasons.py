"""A month ends in a champion. The world's clock starts on 2 March."""

import re
from collections import Counter
from datetime import date
from random import Random

import sqlalchemy as sa

from bot.model.seasons import month_after
from tests.commands.standings import table_rows, told
from tests.commands.test_privacy import erase
from tests.sizes import sample_size
from tests.standin.members import VIEW
from tests.world import HOUR, MINUTE, Clock


async def go_to(world, moment):
    """One job can lead to another, so the job runner ticks three times."""
    await world.tick(Clock(f"{moment}Z").now - world.clock.now)
    await world.tick()
    await world.tick(2)


def announcements(world):
    return [shown for shown in world.discord.posts(world.club) if "The season is over" in shown.text]


async def last_month(member):
    return told(await member.slash("golf leaderboard", view="last-month"))


async def roll(member):
    return told(await member.slash("golf leaderboard", view="champions"))


async def champions(member, month):
    return re.findall(rf"^(.+?)(?: \(you\))?(?: · Points \d+)? · {month}$", await roll(member), re.MULTILINE)


async def cabinet(member, whose=None):
    return told(await member.press(await member.slash("golf stats", member=whose or member), "Trophies"))


async def march(world):
    """Ann wins it, and Bob is second."""
    await world.daily(world.ann)
    await world.daily(world.bob, "worst")


async def test_the_champion_is_announced_once_when_the_last_day_closes(world):
    await world.boss.slash("golf-admin setup", channel=world.club, role=world.club.role(), time="9:00")
    await go_to(world, "2026-03-31 23:50")
    await world.daily(world.bob, "worst")
    in_play = await world.ann.slash("golf daily")
    await go_to(world, "2026-04-01 00:10")
    assert "Its last day closes" in await last_month(world.cy) and "won" not in await last_month(world.cy)
    assert not announcements(world)

    await world.finish(world.ann, in_play)
    world.discord.pings.clear()
    await go_to(world, "2026-04-01 00:30")
    world.discord.nonces.clear()
    await world.restart()
    await world.tick(HOUR)
    [post] = announcements(world)
    assert "**Ann** won March 2026" in post.text and "Bob came second" in post.text and not world.discord.pings
    assert post.alt.startswith("March 2026 · Ann · ")
    table = await world.bob.press(post, "Full table")
    assert table.private and "2 Bob (you)" in table.alt and "You came 2nd of 2." in table.text
    assert told(await world.bob.pick(await world.bob.press(table, "Champions"), "March 2026")) == told(table)
    assert "March 2026" in await cabinet(world.bob, world.ann) and "No season" in await cabinet(world.bob)


async def test_a_tie_is_shared_and_a_month_with_nobody_is_no_season(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    assert "No season has been won" in await roll(world.ann) and "Nobody is on" in await last_month(world.ann)
    await world.daily(world.ann)
    await world.daily(world.bob)
    await world.outage(31 * 24 * HOUR)
    await go_to(world, "2026-04-02 13:00")
    assert "**Ann** and **Bob** share March 2026" in announcements(world)[0].text
    assert "shared" in await cabinet(world.bob) and await champions(world.cy, "March 2026") == ["Ann", "Bob"]
    await go_to(world, "2026-05-01 01:00")
    assert len(announcements(world)) == 1 and "April" not in await roll(world.ann)
    for month in ("2026-05", "2026-13", "0001-01", "9999-12"):
        assert "out of date" in (await world.ann.press_id(announcements(world)[0], f"season:{month}")).text


async def test_a_season_ends_by_the_clubs_new_time_zone_though_nobody_plays_its_last_day(world):
    await world.daily(world.ann)
    await go_to(world, "2026-03-29 12:00")
    await world.boss.slash("golf-admin setup", timezone="Asia/Tokyo")
    await go_to(world, "2026-03-31 15:29")
    assert "March" not in await roll(world.ann)
    await world.tick(MINUTE)
    assert await champions(world.ann, "March 2026") == ["Ann"]


async def test_where_the_bot_cannot_post_the_first_daily_of_the_month_tells(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await march(world)
    world.club.bot_may &= ~VIEW
    await go_to(world, "2026-04-02 12:00")
    await world.bob.slash("golf daily")  # left in mid-hole, so it shows no result
    await go_to(world, "2026-04-03 12:00")
    assert "**Ann** won March 2026" in (await world.daily(world.bob)).text
    world.club.bot_may |= VIEW
    await go_to(world, "2026-04-04 12:00")
    assert "March" not in (await world.daily(world.bob)).text and not announcements(world)


async def test_voiding_and_excluding_move_the_title_and_correct_the_announcement(world):
    ann, bob, boss = world.ann, world.bob, world.boss
    await boss.slash("golf-admin setup", channel=world.club)
    await march(world)
    await go_to(world, "2026-04-01 12:00")
    day = {"result": "2026-03-02"}
    for command, member, options, winner in (
        ("void", ann, day, "Bob"),
        ("void", bob, day, None),
        ("unvoid", ann, day, "Ann"),
        ("unvoid", bob, day, "Ann"),
        ("exclude", ann, {}, "Bob"),
        ("include", ann, {}, "Ann"),
    ):
        await boss.slash(f"golf-admin {command}", member=member, **options)
        assert await champions(bob, "March 2026") == ([winner] if winner else [])
        assert ("March 2026" in await cabinet(ann)) == (winner == "Ann")
        await world.tick(2)
        [post] = announcements(world)
        assert (f"**{winner}** won" if winner else "Nobody is left") in post.text


async def test_an_erased_champion_keeps_the_title_without_a_name(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await march(world)
    await go_to(world, "2026-04-01 12:00")
    await erase(world.ann)
    for command in ("void", "unvoid"):
        await world.boss.slash(f"golf-admin {command}", member=world.bob, result="2026-03-02")
    await world.tick(2)
    for text in (await last_month(world.bob), told(announcements(world)[0])):
        assert "A former member won March 2026" in text and "Ann" not in text
    assert await champions(world.bob, "March 2026") == ["A former member"] and "No season" in await cabinet(world.bob)


async def test_an_older_seasons_post_loses_an_excluded_and_an_erased_member(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await march(world)
    await go_to(world, "2026-04-01 12:00")
    await go_to(world, "2026-05-01 12:00")
    await world.boss.slash("golf-admin exclude", member=world.bob)
    await world.tick(2)
    assert "Bob" not in told(announcements(world)[0])
    await erase(world.ann)
    await world.tick(2)
    assert "Ann" not in told(announcements(world)[0])


async def test_months_and_feats_from_before_the_upgrade_count_without_a_word(world):
    await march(world)
    await go_to(world, "2026-04-01 12:00")
    await world.boss.slash("golf-admin setup", channel=world.club)
    async with world.ctx.db.write() as conn:
        for table in ("seasons", "champions", "honours"):
            await conn.execute(sa.text(f"DELETE FROM {table}"))
        await conn.execute(sa.text("DELETE FROM jobs WHERE kind = 'close-season'"))
        upgrade = "INSERT INTO jobs (kind, subject_id, club_id, due_at) SELECT 'close-season', id, id, 0 FROM clubs"
        await conn.execute(sa.text(upgrade))
    await go_to(world, "2026-04-01 12:01")
    assert await champions(world.bob, "March 2026") == ["Ann"] and not announcements(world)
    assert "Honours: First clear" in await cabinet(world.ann)
    assert "First clear" not in (await world.daily(world.ann)).text
    await go_to(world, "2026-05-01 12:00")
    assert len(announcements(world)) == 1


async def test_the_roll_turns_its_pages(world):
    await world.daily(world.ann)
    async with world.ctx.db.write() as conn:
        for year in range(2016, 2026):
            for month in ("01", "02", "03"):
                season = f"{world.club.club_id}, '{year}-{month}-01'"
                await conn.execute(sa.text(f"INSERT INTO seasons VALUES ({season}, 1)"))
    page, seen = await world.ann.slash("golf leaderboard", view="champions"), []
    while "Next" in page.enabled:
        seen, page = seen + page.options, await world.ann.press(page, "Next")
    assert len(set(seen + page.options)) == 30 and "Champions · 4/4" in page.alt


async def test_a_year_of_seasons(world):
    """The champions are checked against the points that each result told its player."""
    rng, club, roles = Random(15), world.club, world.club.roles
    members = [club.member(f"Player{number}") for number in range(sample_size(4, 100))]
    await roles.let_bot_manage()
    crown = await roles.create()
    await world.boss.slash("golf-admin setup", channel=club, champion_role=crown)
    month, expected = date(2026, 4, 1), []
    for _ in range(sample_size(2, 12)):
        points = Counter()
        for day in sorted(rng.sample(range(1, 29), 2)):
            await go_to(world, f"{month.replace(day=day)} 12:00")
            lines = {}  # everyone has the same deal, and finding a line costs more than playing it
            for member in rng.sample(members, len(members) // 2):
                board, style = await member.slash("golf daily"), rng.choice(("par", "worst", "best"))
                lines[style] = lines.get(style) or " ".join(await world.line(board, style))
                result = await member.tap(await member.type(board, lines[style]), "next")
                points[member] += int(re.search(r"(\d+) points?", (await member.tap(result, "figures")).text)[1])
            if rng.random() < 0.2:
                await world.restart()
        winners = [member for member in members if points[member] == max(points.values())]
        expected.append((f"{month:%B %Y}", winners, max(points.values())))
        month = month_after(month)
        await go_to(world, f"{month} 00:30")
        assert roles.holders(crown) == {winner.id for winner in winners}

    page, tables = await members[0].slash("golf leaderboard", view="champions"), {}
    while True:
        tables |= {name: await members[0].pick(page, name) for name in page.options}
        if "Next" not in page.enabled:
            break
        page = await members[0].press(page, "Next")
    assert list(tables) == [name for name, *_ in reversed(expected)] and not world.discord.pings
    for post, (name, winners, most) in zip(announcements(world), expected, strict=True):
        assert all(f"{name} with {most} point" in shown.text for shown in (post, tables[name]))
        names = sorted(winner.name for winner in winners)
        assert re.findall(r"Player\d+", post.alt) == names[:3]
        assert [who for place, who, _ in table_rows(tables[name]) if place in ("1", "T1")][:8] == names[:8]
        assert f"\n{sum(winners[0] in won for _, won, _ in expected)} season" in await cabinet(winners[0])
