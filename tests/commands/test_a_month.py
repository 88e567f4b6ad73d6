"""A month in a server and in a group DM, with two runners of jobs, restarts, lost permissions and closed DMs.

`make test` lives through a week of it, and `make soak` through all.
"""

import asyncio
import re
from collections import Counter
from datetime import date, timedelta
from functools import partial

import pytest

from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.transport.outbox import Outbox
from bot.model.uptime import Shards
from bot.services.job_runner import JobRunner
from bot.services.uptime import UptimeTracker
from tests.commands.standings import lanes, told
from tests.commands.test_daily_card import CARD
from tests.commands.test_reminders import reminders, switch_on
from tests.sizes import sample_size
from tests.standin.members import VIEW
from tests.world import HOUR

DAYS = sample_size(7, 30)
RESTARTS, UNSEEN, DMS_CLOSE = (1, 11, 23), (3, 4), DAYS // 2


async def pass_time(world, seconds):
    rival = JobRunner(world.ctx, UptimeTracker(world.ctx, world.ctx.clock, Shards()))
    rival.go_online({kind: partial(send, Outbox(world.client)) for kind, send in ROUTER.senders.items()})
    await world.settle()
    world.discord.nonces.clear()  # so that they hide no second message
    for step in (seconds - 5, 5):
        world.clock.advance(step)
        await asyncio.gather(rival.tick(), world.app.job_runner.tick())
        await asyncio.gather(rival.finish(), world.app.job_runner.finish())


def name_of(day):
    return f"{day:%a} {day.day} {day:%b}"


@pytest.mark.slow
@pytest.mark.both_databases
async def test_nothing_is_posted_twice_nobody_is_pinged_unasked_and_no_open_deal_shows(world):
    discord, club, chat, role = world.discord, world.club, world.discord.group_dm(), world.club.role()
    ann, bob, cy = world.ann, world.bob, world.cy
    sharer, quiet = ann.visiting(chat), bob.visiting(chat)
    days = [date(2026, 3, 2) + timedelta(number) for number in range(DAYS)]
    await world.boss.slash("golf-admin setup", channel=club, role=role, time="9:00")
    await switch_on(cy)
    for number in range(DAYS):
        seen = len(discord.history)
        await pass_time(world, 5)
        await world.daily(ann, "par")
        if number % 3 == 0:
            await world.daily(bob, "worst")
            await world.daily(quiet, "worst")
        result = await world.daily(sharer, "par")
        if number == 0:
            await sharer.press(await sharer.tap(result, "figures"), "Auto-share: off")
        if number in RESTARTS:
            await world.restart()
        await pass_time(world, 6 * HOUR + 60)
        if number % 5 == 4:
            await world.daily(cy, "par")  # after the reminder, which so is never ignored for a week

        for shown in discord.history[seen:]:
            if shown.channel_id in (club.channel_id, chat.channel_id) and not shown.private:
                assert not CARD.search(told(shown))
        if number + 1 == DMS_CLOSE:
            discord.dms_closed.add(cy.id)
        club.bot_may = club.bot_may & ~VIEW if number + 1 in UNSEEN else club.bot_may | VIEW
        await pass_time(world, 18 * HOUR - 65)

    dailies = [shown for shown in discord.posts(club) if "The season is over" not in shown.text]
    assert len(discord.posts(club)) - len(dailies) == (days[-1] == date(2026, 3, 31))
    cards = {re.search(r"Daily · (.+)", shown.text)[1]: shown for shown in dailies}
    posted = [day for number, day in enumerate([*days, days[-1] + timedelta(1)]) if number not in UNSEEN]
    assert len(dailies) == len(posted) and list(cards) == [name_of(day) for day in posted]
    assert Counter(discord.pings) == {f"<@&{role['id']}>": len(posted)}
    results = Counter(str(day) for (day,) in await world.sql(f"SELECT day FROM rounds WHERE club_id = {club.club_id}"))
    for day in set(posted[:-1]) - {days[UNSEEN[0] - 1]}:  # that one was out of reach when it closed
        card, count = cards[name_of(day)], results[str(day)]
        assert f" {count} played." in card.text and len(lanes(card)) == count
    last = cards[name_of(posted[-1])]
    assert f"Club streak: {DAYS} days" in cards[name_of(posted[-2])].text  # a closed card has no other news
    assert f"A streak of {DAYS} days: **Ann**" in (await ann.press(last, "Yesterday")).text

    shares = [re.search(r"Daily · (.+)", shown.text)[1] for shown in discord.posts(chat)]
    assert shares == [name_of(day) for day in days[1:]]
    assert len(reminders(cy)) == DMS_CLOSE and not ann.dms and not bob.dms
