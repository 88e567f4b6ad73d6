import json

import pytest

from bot.model.clubs import KEPT_DAYS
from bot.storage.schema import metadata
from tests.commands.standings import lanes, told
from tests.commands.test_races import run, shown_now
from tests.standin import payloads
from tests.world import DAY


async def erase(member):
    warning = await member.press(await member.slash("golf privacy"), "Erase my data")
    assert "is erased" in (await member.press(warning, "Yes, erase it")).text


async def tables_naming(world, *clues):
    dumps = {name: str(await world.sql(f"SELECT * FROM {name}")) for name in metadata.tables}
    return {name for name, dump in dumps.items() if any(str(clue) in dump for clue in clues)}


@pytest.mark.both_databases
async def test_a_members_file_has_their_games_and_no_unseen_card(world):
    ann = world.ann
    await world.daily(world.bob)
    board = await ann.type(await ann.slash("golf daily"), "d d u")
    await ann.press(await ann.slash("golf race", holes=3), "Tee off")
    file = await ann.press(await ann.slash("golf privacy"), "Download my data")

    data = json.loads(file.file)
    daily, race = data["rounds"]
    stock = [card.code for card in (await world.hole(board)).position.deal.stock]
    assert file.private and data["clubs"][0]["name"] == "Ann" and b"Bob" not in file.file
    assert (daily["holes"][0]["log"], daily["holes"][0]["best"]) == ("ddu", None)
    assert [code for code in stock if code in json.dumps(daily)] == stock[:2]
    assert len(race["holes"]) == 1


@pytest.mark.both_databases
async def test_erasing_keeps_only_the_stated_minimum_and_others_results(world):
    ann, bob = world.ann, world.bob
    old_board = await ann.slash("golf hole")
    await world.daily(ann)
    await world.daily(ann.visiting(world.discord.group_dm()))
    duel = await ann.slash("golf race", opponent=bob)
    await run(world, ann, duel)
    await run(world, bob, duel, "worst")
    race = await bob.slash("golf race")
    await run(world, bob, race)
    await ann.press(race, "Tee off")
    elsewhere = world.discord.server()
    await elsewhere.member("Dee", admin=True).slash("golf-admin exclude", member=ann)

    warning = await ann.press(await ann.slash("golf privacy"), "Erase my data")
    assert "someone else's" in (await bob.press(warning, "Yes, erase it")).text
    await ann.press(warning, "Keep my data")
    assert "rounds" in await tables_naming(world, ann.id)
    await erase(ann)

    assert await tables_naming(world, ann.id, "Ann") == {"exclusions", "spent_attempts"}
    assert [row[:2] for row in lanes(await shown_now(world, duel))] == [("1", "A former member"), ("2", "Bob")]
    assert "used your attempt" in (await ann.slash("golf daily")).text
    assert "used your attempt" in (await ann.press(race, "Tee off")).text
    assert "no longer stored" in (await ann.press(old_board, "Draw")).text

    await world.tick(DAY)
    assert "Bob wins!" in (await bob.press(race, "Refresh")).text
    assert await tables_naming(world, ann.id, "Ann") == {"exclusions"}
    assert "excluded" in (await world.daily(ann.visiting(elsewhere))).text


@pytest.mark.both_databases
async def test_a_server_is_forgotten_after_removal_and_idleness_but_never_for_an_outage(world):
    discord = world.discord
    left, left_offline, outage, still_played, returned = clubs = [discord.server() for _ in range(5)]
    await world.restart()
    for club in clubs:
        await world.daily(club.member("Local"))
        await world.daily(world.ann.visiting(club))

    for club in (left, still_played, returned):
        club.installed = False
        await discord.gateway.dispatch(club.guild_id, "GUILD_DELETE", {"id": str(club.guild_id)})
    await discord.gateway.dispatch(outage.guild_id, "GUILD_DELETE", {"id": str(outage.guild_id), "unavailable": True})
    await world.ann.slash("golf help")
    await world.settle()
    returned.installed = True
    await discord.gateway.dispatch(returned.guild_id, "GUILD_CREATE", payloads.guild(returned))
    left_offline.installed = False
    discord.gateway.outages.add(outage.guild_id)
    await world.restart()

    await world.tick((KEPT_DAYS - 1) * DAY)
    await world.daily(world.ann.visiting(still_played))
    assert await world.sql("SELECT count(DISTINCT club_id) FROM rounds") == [(5,)]
    await world.ticks(2 * DAY)
    assert not await tables_naming(world, left.guild_id, left_offline.guild_id)
    assert await world.sql("SELECT count(DISTINCT club_id) FROM rounds") == [(3,)]
    assert await world.sql("SELECT count(*) FROM members") == [(4,)]


async def test_it_says_that_managers_can_export_practice_and_which_posts_keep_a_name(world):
    ann = world.ann
    shared = await ann.press(await world.finish(ann, await ann.slash("golf hole")), "Post")
    race, page = await ann.slash("golf race"), await ann.slash("golf privacy")
    seen = await ann.press(page, "Who sees it")
    assert "managers can export" in seen.text and "practice included" in seen.text
    assert "username" in (await ann.press(page, "What is stored")).text
    assert b"practice" in (await world.boss.slash("golf-admin export")).file
    assert (
        "Other posts keep it: shared results"
        in (await ann.press(await ann.press(page, "Erase my data"), "What stays")).text
    )
    await erase(ann)
    await world.tick(3)
    assert "Ann" in world.discord.latest(shared).text and "Ann" not in told(world.discord.latest(race))
