"""Personal bests, and a member's stats."""

from bot.model.members import Player
from bot.services.play import moves
from bot.services.standings import bests, stats
from tests.commands.standings import stats_part, table_rows
from tests.commands.test_races import run
from tests.deals import LADDER
from tests.world import DAY, round_id


async def bests_set(world, shown):
    """The lengths of round for which Ann's screen announces a best."""
    ann = Player(world.ann.id, world.club.club_id, "Ann")
    return [best.length for best in await bests.set_by(world.ctx, await moves.view(world.ctx, ann, round_id(shown)))]


async def test_equalling_a_best_sets_none_and_nor_does_part_of_a_course(world):
    ann = world.ann
    world.reserve.stacked.extend([LADDER] * 2)
    assert await bests_set(world, await world.play(ann, await ann.slash("golf course"))) == [1]
    assert await bests_set(world, await world.play(ann, await ann.slash("golf hole"))) == []


async def test_stats_show_no_best_from_another_club(world):
    ann, away = world.ann, world.ann.visiting(world.discord.group_dm())
    await world.finish(away, await away.slash("golf hole", rules="easy"))
    await world.finish(ann, await ann.slash("golf hole", rules="classic"))
    shown = await stats_part(world.bob, "Bests", ann)
    assert "Classic" in shown.text and "Easy" not in shown.text and "before penalties" in shown.text


async def test_whoever_asks_is_the_first_rival_and_only_racers_are_in_the_race_table(world, monkeypatch):
    monkeypatch.setattr(stats, "RIVALS", 1)
    ann, bob, cy = world.ann, world.bob, world.cy
    await world.boss.slash("golf hole")
    card = await ann.slash("golf race")
    for member in (ann, bob, cy):
        await run(world, member, card)
    await world.tick(DAY)
    for shown in (await cy.slash("golf stats", member=ann), await stats_part(cy, "Head to head", ann)):
        assert "Cy" in shown.text and "Bob" not in shown.text
    assert {name for _, name, _ in table_rows(await ann.slash("golf leaderboard", view="races"))} == {
        "Ann",
        "Bob",
        "Cy",
    }
