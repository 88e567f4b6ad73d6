"""Write the present format's fixture, by playing: `python -m tests.storage.make_fixture`."""

import asyncio
import json
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.discord_ui.assembly import ROUTER
from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.model.alerts import Alert, AlertKind
from bot.model.announcements import PostFailure
from bot.model.members import Player
from bot.model.tour import Animal
from bot.services.logins import LoginGuard
from bot.services.simulation import simulate_days
from bot.storage import alerts, backups, reserve
from tests.commands.cups import Cup
from tests.commands.test_downtime import excuse
from tests.commands.test_privacy import erase
from tests.commands.test_races import run
from tests.deadlines import lift_deadlines
from tests.standin import StandIn
from tests.storage.old_buttons import press_all
from tests.storage.test_formats import FIXTURE
from tests.touring import facing
from tests.world import DAY, MINUTE, World, round_id


def race_id(card):
    return ROUTER.decode(card.button("Tee off")["custom_id"]).race_id


async def live(world):
    """Leave a record of every kind. Returns the buttons to press, in order.

    Each is (member, its id, the start of an id that its answer offers, the names that its answer shows).
    """
    ann, bob, cy, boss = world.ann, world.bob, world.cy, world.boss
    await boss.slash("golf-admin setup", timezone="Europe/Paris", rules="classic", channel=world.club)
    daily = round_id(await world.daily(ann, "worst"))
    await world.daily(bob)
    await boss.slash("golf-admin void", member=bob)
    course = await world.finish(ann, await ann.slash("golf course", rules="easy"), "par")
    await ann.press(course, "Post")
    closed = await ann.slash("golf race", opponent=bob)
    await run(world, ann, closed)
    await run(world, bob, closed, "par")
    await world.tick(DAY)

    await world.daily(ann)
    await world.finish(boss, await boss.slash("golf daily", date="yesterday"))
    race, unentered, duel = [await ann.slash("golf race", **terms) for terms in ({}, {}, {"opponent": bob})]
    await run(world, ann, race)
    await run(world, cy, race, "par")
    await erase(cy)
    await boss.slash("golf-admin exclude", member=cy)
    await bob.press_id(race, "settings:four_colour:1")
    playing = round_id(await bob.type(await bob.slash("golf hole"), "d u h"))
    lost = round_id(await bob.type(await bob.slash("golf hole"), "d" * 16 + " h"))
    ended = await world.play(bob, await bob.slash("golf course"))
    board = await bob.slash("golf hole")
    running, run_button = round_id(board), board.of_type(1)[2]["components"][0]
    spare = round_id(await bob.slash("golf hole"))
    await excuse(boss, "2026-03-01")
    await bob.press_id(board, "remind-on")
    done = await Cup.start(world, ann, bob, name="Spring Cup")
    await done.play(ann)
    await done.play(bob, "worst")
    cup = (await Cup.open(world, ann, format="stroke", starts_in="7d")).id
    [(entry,)] = await world.sql(f"SELECT id FROM entrants WHERE tournament_id = {cup}")
    await Cup.open(world, repeat="weekly", starts_in="Sunday 8pm", name="Boss Cup")
    team = await ann.move(await ann.slash("golf together"), "d")
    lost_on_tour = round_id(await world.finish(bob, await facing(world, bob, Animal.RABBIT), "worst"))
    await world.finish(ann, await facing(world, ann, Animal.RABBIT))
    await world.club.roles.let_bot_manage()
    crown = await world.club.roles.create()
    await boss.slash("golf-admin setup", champion_role=crown)
    february = world.clock() - 10 * DAY
    await simulate_days(
        replace(world.ctx, clock=lambda: february), [Player(ann.id, world.club.club_id, "Ann")], 0, Random(1)
    )
    for _ in range(2):
        await world.analyse()
    drill = (await ann.slash("golf train")).button("Tell me")["custom_id"]
    await world.outage(20 * MINUTE)
    await LoginGuard(world.ctx).record(0)
    async with world.ctx.db.write_one() as conn:
        await alerts.add(conn, world.club.club_id, Alert(AlertKind.POST, 1, PostFailure.FORBIDDEN))
    async with world.ctx.db.write_one() as conn:
        await reserve.add(conn, Rules.EASY, [await world.reserve.take(Rules.EASY, Grade.WINNABLE)])
    posted, ending = round_id(course), f"{round_id(ended)}:1:{len((await world.hole(ended)).log)}"
    race, unentered, duel, closed = map(race_id, (race, unentered, duel, closed))
    [(today,)] = await world.sql("SELECT id FROM contests WHERE day = '2026-03-03'")
    return [
        (bob, f"move:{playing}:1:3:d", f"move:{playing}:1:4"),
        (bob, f"type:{playing}:1:4", f"typed:{playing}:1:4"),
        (bob, f"typed:{playing}:1:4", f"move:{playing}:1:5"),
        (bob, f"open:{playing}", f"move:{playing}:1:5"),
        (bob, f"rewind-ask:{lost}:1:17", f"rewind:{lost}:1:17"),
        (bob, f"rewind:{lost}:1:17", f"move:{lost}:1:"),
        (bob, f"next:{ending}", f"move:{round_id(ended)}:2:0"),
        (bob, run_button["custom_id"], f"move:{running}:1:"),
        (bob, f"quit-ask:{spare}", f"quit:{spare}:1:0"),
        (bob, f"quit:{spare}:1:0", f"review:{spare}"),
        (bob, "grade:tough", "start:1"),
        (bob, "resume:0", f"open:{lost}"),
        (bob, f"menu:{playing}", f"open:{playing}"),
        (bob, "rules:classic:0", "start:1"),
        (bob, "start:9:key::1:0", "move:"),
        (bob, f"try:{posted}", "move:"),
        (bob, f"compare:{posted}", f"try:{posted}", "Ann"),
        (bob, "settings:text_only:0", "settings:text_only:1"),
        (ann, "help", "start:1"),
        (bob, "lesson:hole:key:4", "lesson:hole:key:5"),
        (bob, "lesson-end:hole:key", "move:"),
        (ann, f"figures:{daily}", f"open:{daily}"),
        (ann, "more", "train:0"),
        (ann, "terms", "rules:easy"),
        (ann, "bests", "stats"),
        (ann, "card:1", "review:"),
        (ann, "daily", "post:"),
        (ann, f"post:{daily}", "daily", "Ann"),
        (ann, "table:week:0", "table:month", "Ann"),
        (ann, "stats", "table:", "Ann", "Bob"),
        (ann, "tour::0", "tour-tee:easy:2"),
        (bob, f"tour-gain:{lost_on_tour}", f"review:{lost_on_tour}"),
        (bob, "tour-tee:standard:1", "move:"),
        (ann, "tour-next", "move:"),
        (ann, "match", "matches:"),
        (ann, "week", "matches:"),
        (ann, "matches::0", "match", "Ann"),
        (bob, "match-opt:0", "match-opt:1"),
        (ann, f"parting:{daily}:1", f"review:{daily}:1"),
        (ann, f"review:{daily}:1:0", f"retry:{daily}:1"),
        (ann, f"review-sum:{daily}:1", f"review:{daily}:1"),
        (ann, f"replay:{daily}:1:0:0", "file:gif"),
        (ann, f"mistake:{daily}:1:0:tell", f"retry:{daily}:1"),
        (ann, f"step:{daily}:1:{daily}:0:0:1", f"step:{daily}:1:{daily}:0:0:2"),
        (ann, drill, "train:"),
        (ann, "train:0", "drill:"),
        (bob, f"board:{round_id(team)}", f"move:{round_id(team)}:1:1", "Ann"),
        (bob, "together:1:key::gentle", "board:"),
        (bob, "season:2026-02:0", "champions:0", "Ann"),
        (bob, "season-post:2026-02", "champions:0", "Ann"),
        (bob, "champions:0", "season:2026-02", "Ann"),
        (bob, f"trophies:{ann.id}", "champions:0", "Ann"),
        (boss, "unusual:0", "message"),
        (boss, f"watch-unusual:{daily}:0", "message"),
        (ann, f"retry:{daily}:1:2", "move:"),
        (ann, f"refresh:{race}", f"tee:{race}", "Ann"),
        (bob, f"tee:{race}", "move:"),
        (bob, f"race-news-tee:{race}", "move:"),
        (ann, f"call:{race}", f"race:{race}", "Ann", "Bob"),
        (ann, f"cancel:{unentered}", "races:", "Ann"),
        (bob, f"decline:{duel}", "races:", "Ann", "Bob"),
        (ann, f"race:{closed}:0", f"rematch:{closed}", "Ann", "Bob"),
        (ann, f"repost:{closed}", f"rematch:{closed}", "Ann", "Bob"),
        (bob, f"rematch:{closed}", "tee:", "Ann", "Bob"),
        (ann, f"race-result:{closed}", f"rematch:{closed}", "Ann", "Bob"),
        (ann, f"race-again:{closed}", "tee:", "Ann", "Bob"),
        (boss, f"race-close-ask:{race}", "message"),
        (boss, f"race-close:{race}", "message"),
        (ann, "races:1", f"race:{closed}", "Ann", "Bob"),
        (ann, "cup-when:99:1772539200", "message"),
        (boss, "night", "message"),
        (boss, "night-skip:2026-03-15", "message"),
        (boss, "night-stop", "message"),
        (boss, "night-start", "message"),
        (boss, "night-day:2", "message"),
        (boss, "night-time:1140", "message"),
        (boss, "night-channel", "message"),
        (ann, "night-winners:0", "message"),
        (ann, "cups:0", f"cup:{done.id}", "Boss"),
        (ann, f"cup-news:{done.id}", f"cup-post:{done.id}", "Ann", "Bob"),
        (ann, f"cup-post:{done.id}", f"cup:{done.id}", "Ann", "Bob"),
        (bob, f"cup-join:{cup}", f"cup-leave:{cup}", "Ann", "Bob"),
        (boss, f"cup-start:{cup}", "cup", "Boss"),
        (bob, f"cup-refresh:{cup}", "cup", "Boss"),
        (ann, f"cup-tee:{cup}", "move:"),
        (bob, f"cup-news-tee:{cup}", "move:"),
        (boss, f"cup:{cup}:0", f"cup-manage:{cup}", "Ann", "Bob"),
        (boss, f"cup-manage:{cup}:0", f"cup-end-ask:{cup}:1"),
        (boss, f"cup-end-ask:{cup}:1", f"cup-end:{cup}:1"),
        (boss, f"cup-remove-ask:{cup}:{entry}", f"cup-remove:{cup}:{entry}", "Ann"),
        (boss, f"cup-cancel-ask:{cup}", f"cup-cancel:{cup}"),
        (bob, f"cup-leave:{cup}", f"cup-withdraw:{cup}"),
        (bob, f"cup-withdraw:{cup}", f"cup-post:{cup}", "Ann", "Bob"),
        (boss, f"cup-remove:{cup}:{entry}", f"cup-post:{cup}", "Ann"),
        (boss, f"cup-end:{cup}:1", "message"),
        (boss, f"cup-cancel:{cup}", "message"),
        (boss, f"watch-member:{daily}:1", "message"),
        (boss, f"watch-step:{daily}:1:1", "message"),
        (boss, "zone:kolkata", "message"),
        (boss, "setup", "message"),
        (boss, "setup-edit:managers", "message"),
        (boss, "setup-choose:deal:tough", "message"),
        (boss, "setup-role:ping", "message"),
        (boss, "setup-no-role:ping", "message"),
        (boss, "setup-channel", "message"),
        (boss, "setup-off", "message"),
        (boss, "setup-zone", "message"),
        (boss, "setup-typed", "message"),
        (boss, "setup-places:17", "message"),
        (boss, "post-here", "message"),
        (boss, "role-create", "message"),
        (boss, f"role-use:{crown['id']}", "message"),
        (boss, "excuse:2026-03-01:1", "message"),
        (bob, "card-play:1", "move:"),
        (ann, "card-table:1:0", "daily-review:2026-03-02", "Ann"),
        (ann, f"card-story:{today}:1", "message"),
        (ann, f"card-review:{today}", f"retry:{daily}:1"),
        (ann, "daily-review:2026-03-02", f"retry:{daily}:1"),
        (bob, "daily-of:2026-03-02", "move:"),
        (ann, "table:today:0:2026-03-02", "daily-of:2026-03-02", "Ann"),
        (ann, f"auto-share:{daily}:1", f"post:{daily}"),
        (ann, "remind:1", "remind-on"),
        (ann, "remind-hour:7", "remind-on"),
        (ann, "remind-zones", "remind-typed"),
        (ann, "remind-typed", "message"),
        (ann, "remind-places:17", "remind-zone:"),
        (ann, "remind-zone:kolkata", "remind-on"),
        (ann, "remind-on", "remind-stop"),
        (bob, "remind-stop", "remind-on"),
        (ann, "catch-up:2026-03-02", "message"),
        (ann, "chat:::", "message"),
        (ann, "chat-zone::easy:", "message"),
        (ann, "chat-hour::easy::17", "message"),
        (ann, "chat-typed::easy:", "message"),
        (ann, "chat-save:asia_tokyo:easy:week", "message"),
        (ann, "chat-language:de", "message"),
        (ann, "language:", "language:en"),
        (boss, "check", "message"),
        (boss, "check-picture", "message"),
        (boss, "check-rest:1", "message"),
        (boss, "check-card", "message"),
        (boss, "check-report:1:1:1:0", "message"),
        (ann, "privacy", "download"),
        (ann, "privacy-page:stored", "message"),
        (ann, "download", "file:json"),
        (ann, "erase-ask", f"erase:{ann.id}"),
        (ann, f"erase:{ann.id}:0", "message"),
    ]


async def main():
    if FIXTURE.exists():
        raise SystemExit(f"{FIXTURE.name} exists. Delete it first, unless its format is released.")
    lift_deadlines()
    with TemporaryDirectory() as folder:
        async with StandIn() as discord:
            world = World(discord, str(Path(folder, "golf.db")))
            await world.start()
            buttons = [
                {"member": member.id, "name": member.name, "id": custom_id, "offers": offers, "names": names}
                for member, custom_id, offers, *names in await live(world)
            ]
            await world.settle()
            await backups.back_up(world.ctx.db, FIXTURE)
            async for button, _offered, _names, stored in press_all(world, buttons):
                button["stores"] = stored
            await world.stop()
    write_buttons(FIXTURE.with_suffix(".json"), world.club, world.clock(), buttons)


def write_buttons(path, club, now, buttons):
    listed = ",\n".join(map(json.dumps, buttons))
    path.write_text(
        f'{{"club": {club.club_id}, "channel": {club.channel_id}, "now": {now}, "buttons": [\n{listed}\n]}}\n'
    )


if __name__ == "__main__":
    asyncio.run(main())
