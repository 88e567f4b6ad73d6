"""Sharing a daily where the bot cannot post."""

import json

from tests.commands.standings import lanes
from tests.commands.test_daily_post import announce
from tests.world import DAY


async def more(member, result):
    return await member.press(result, "More")


async def test_a_share_carries_the_field_and_sharing_by_itself_is_offered_only_where_there_is_no_card(world):
    await world.daily(world.bob, "worst")
    result = await world.daily(world.ann)
    share = await world.ann.press(result, "Share")
    assert [name for _, name, _ in lanes(share)] == ["Ann", "Bob"] and "(you)" not in share.alt
    assert "Auto-share: off" in (await more(world.ann, result)).labels
    await announce(world)
    result = await world.daily(world.cy)
    assert [name for _, name, _ in lanes(await world.cy.press(result, "Share"))] == ["Ann", "Cy", "Bob"]
    assert "Auto-share: off" not in (await more(world.cy, result)).labels


async def test_a_member_shares_by_themselves_in_one_chat_and_only_once(world):
    chat = world.discord.group_dm()
    ann = world.ann.visiting(chat)
    result = await ann.press(await more(ann, await world.daily(ann)), "Auto-share: off")
    assert "Auto-share: on" in result.labels
    await world.tick(DAY)
    await world.daily(world.ann)
    await world.finish(ann, await ann.slash("golf hole"))
    await world.settle()
    assert not world.discord.posts(chat) and not world.discord.posts(world.club)

    ended = await world.play(ann, await ann.slash("golf daily"))
    for _ in range(2):
        result = await ann.press(ended, "Finish")
        await world.tick(60)
    [share] = world.discord.posts(chat)
    assert "Ann" in share.text and "Tue 3 Mar" in share.text
    data = json.loads((await ann.press(await ann.slash("golf privacy"), "Download my data")).file)
    assert [club["club_id"] for club in data["clubs"] if club["auto_share"]] == [str(chat.club_id)]

    await ann.press(await more(ann, result), "Auto-share: on")
    await world.tick(DAY)
    await world.daily(ann)
    await world.settle()
    assert len(world.discord.posts(chat)) == 1


async def test_it_is_not_offered_where_replies_are_kept_private(world):
    guest = world.discord.server(installed=False, external_apps=False).member("Guest")
    assert "Auto-share: off" not in (await more(guest, await world.daily(guest))).labels
