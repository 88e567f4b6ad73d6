"""Members doing whatever their screens allow, in a seeded random order, with invariants checked as they go."""

from random import Random

import pytest

from bot.discord_ui.features.play.actions import Move
from bot.discord_ui.features.privacy.actions import Download
from bot.model.rounds import Kind
from bot.model.tour import Animal
from tests.commands.cups import Cup
from tests.invariants import broken_invariants
from tests.load import audit
from tests.reshuffling import stock_swapped
from tests.sizes import sample_size
from tests.standin.messages import Shown
from tests.touring import facing
from tests.world import DAY, HOUR, round_id

COMMANDS = [
    *(("golf hole", {}), ("golf hole", {"deal": "random", "public": True}), ("golf course", {"rules": "classic"})),
    *(("golf daily", {}), ("golf daily", {}), ("golf daily", {"date": "yesterday"}), ("golf resume", {})),
    *(("golf race", {"duration": "6h"}), ("golf race", {"holes": 3}), ("golf races", {}), ("golf scorecard", {})),
    *(
        ("golf match", {}),
        ("golf tour", {}),
        ("golf together", {}),
        ("golf tournament", {"round_time": "5h"}),
        ("golf tournament", {"round_time": "5h", "rounds": 2, "starts_in": "8:30"}),
        ("golf leaderboard", {"view": "last-month"}),
    ),
]


def appearance(shown):
    return (
        shown.text,
        shown.alt,
        list(shown.files.values()),
        [(b["label"], b["style"], b["disabled"]) for b in shown.buttons],
    )


async def act(world, rng, member, screens):
    """One thing that a member might do, mostly on their newest message."""
    luck = rng.random()
    if luck < 0.12 or not screens:
        name, options = rng.choice(COMMANDS)
        return await member.slash(name, **options)
    shown = screens[-1] if luck < 0.8 else rng.choice(screens[-8:] + world.discord.posts(world.club)[-4:])
    if "Type moves" in shown.enabled and rng.random() < 0.3:
        form = await member.press(shown, "Type moves")
        if isinstance(form, Shown):
            return form
        line = await world.line(shown, "par")
        return await member.submit(
            shown, form, " ".join(line if rng.random() < 0.6 else rng.choices("1234567dduh", k=6))
        )
    dull = ("Menu", "Type moves", "GIF", "Leaderboard", "Tables")
    labelled = zip(shown.labels, shown.buttons, strict=True)
    buttons = [button for label, button in labelled if not button["disabled"] and label not in dull]
    return await member.press(shown, rng.choice(buttons)) if buttons else await member.slash("golf resume")


async def free_views(world, member, shown):
    """All that a member can ask for without paying, about a hole in play."""
    views = [await member.press_id(shown, Move(round_id(shown), 0, 0, "d").id)]  # stale, so it only shows the board
    views += [await member.slash(f"golf {name}") for name in ("scorecard", "stats", "leaderboard", "races", "menu")]
    views.append(await member.press_id(shown, Download().id))
    form = None if "Finish" in shown.labels else await member.press(shown, "Type moves")
    return [*map(appearance, views), form]


async def check_the_stock_stays_hidden(world, rng, member, shown):
    hole = await world.hole(shown)
    cards, seen = hole.position.deal.code.split(), 36 + hole.stock_seen
    before = await free_views(world, member, shown)
    if "Stopped at" not in shown.text:
        assert appearance(shown) == before[0]  # so what holds for the views holds for the reply itself
    if hole.log.endswith("h") and hole.position.playable:
        return 0

    reshuffled = " ".join(cards[:seen] + rng.sample(cards[seen:], 52 - seen))
    async with stock_swapped(world, shown, reshuffled, rng):
        assert await free_views(world, member, shown) == before
    return 1


@pytest.mark.parametrize("seed", range(sample_size(1, 12)))
@pytest.mark.slow
async def test_invariants_hold_whatever_members_do(world, seed):
    rng, screens, known, shuffles = Random(seed), {world.ann: [], world.bob: [], world.cy: []}, {}, 0
    await world.outage(29 * DAY + 6 * HOUR)  # to the month's last evening
    for member in screens:
        await member.tap(await member.slash("golf settings"), "settings:type_moves")
    await world.daily(world.cy)
    await world.ann.press(await world.bob.slash("golf race", duration="7d"), "Tee off")
    cup = await Cup.start(world, *screens, round_time="5h")
    team_board = await world.cy.slash("golf together", holes=9)
    for member in screens:
        screens[member] += [team_board, await facing(world, member, Animal.RABBIT), await cup.tee_off(member)]
    for step in range(250):
        member = rng.choice(list(screens))
        shown = await act(world, rng, member, screens[member])
        screens[member].append(shown)
        if "Type moves" in shown.enabled and "moved on" not in shown.text and rng.random() < 0.15:
            shuffles += await check_the_stock_stays_hidden(world, rng, member, shown)
        if rng.random() < 0.1 and "Draw" in (team_board := world.discord.latest(team_board)).enabled:
            await member.press(team_board, "Draw")
        await world.tick(rng.choice((1,) * 20 + (4 * HOUR,)))

        for *key, log, penalties, final in await world.sql("SELECT round_id, number, log, penalties, final FROM holes"):
            old_log, old_penalties, was_final = known.get(tuple(key), ("", 0, False))
            assert log.startswith(old_log) and penalties >= old_penalties
            assert not was_final or (final and log == old_log)
            known[tuple(key)] = log, penalties, final
        attempts = await world.sql("SELECT contest_id, member_id FROM rounds WHERE contest_id IS NOT NULL")
        assert len(attempts) == len(set(attempts))
        assert await world.sql("SELECT member_id, points FROM club_members ORDER BY 1") == await world.sql(
            "SELECT m.id, coalesce(sum(points), 0) FROM members m LEFT JOIN rounds ON member_id = m.id "
            "GROUP BY 1 ORDER BY 1"
        )
        if step % 10 == 0:
            assert not await broken_invariants(world.ctx.db)

    await audit(world.database_url)
    assert shuffles > 3 and any(penalties for _, penalties, _ in known.values())
    assert {kind for (kind,) in await world.sql("SELECT kind FROM rounds")} == set(Kind)
    assert await world.sql("SELECT * FROM turns") and await world.sql("SELECT * FROM champions")
