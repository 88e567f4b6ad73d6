"""Leaderboards, seasons, stats and the trophy cabinet, in a club of ten."""

from bot.discord_ui.features.standings.details import PARTS
from tests.commands.test_seasons import go_to
from tests.screens.budgets import CARD, STATS
from tests.world import DAY

OTHERS = ("Dev", "Eli 🎉", "山田", "Maximiliane von Württemberg", "Ярослав", "Ida", "Jo")


async def tour(world, visit):
    ann, bob, cy, boss = world.ann, world.bob, world.cy, world.boss

    async def table(title, member=ann, **options):
        return visit(title, await member.slash("golf leaderboard", **options))

    await table("Nobody yet")
    await table("No champion yet", view="champions")
    visit("No stats yet", await ann.slash("golf stats"), STATS)
    await boss.slash("golf-admin setup", channel=world.club)
    await go_to(world, "2026-03-30 12:00")
    await world.daily(ann)
    await table("One player")
    await world.daily(bob, "worst")
    await go_to(world, "2026-04-01 00:10")
    await table("A season's last minutes", view="last-month")
    await go_to(world, "2026-04-01 01:00")
    [post] = [post for post in world.discord.posts(world.club) if post.tagged("season-post")]
    visit("A season's result", post, CARD)
    await _april(world)

    await table("Today", bob)
    crowd = await table("Yesterday, in a crowd", bob, view="yesterday")
    visit("Its second page", await bob.press(crowd, crowd.tagged("table:yesterday:1")[0]))
    await table("Yesterday in public", view="yesterday", public=True)
    await table("The week", view="week")
    await table("The week, not played", boss, view="week")
    chart = await table("The month's race", cy, view="month")
    visit("Its table", await cy.press(chart, chart.tagged("table:month:0")[-1]))
    await table("The month's race in public", view="month", public=True)
    await table("A past month's race", view="month", date="2026-04-02")
    for view in ("all-time", "streaks", "handicap", "races", "holes-standard", "courses-classic", "champions"):
        await table(view, view=view)
    visit("A season's table", await bob.tap(post, "season-post"))
    await table("In a DM", ann.in_dm)
    await table("Champions in a DM", ann.in_dm, view="champions")

    stats = visit("Stats", await ann.slash("golf stats"), STATS)
    for part in PARTS:
        visit(part, await ann.press_id(stats, f"stats:{ann.id}:{part}"))
    visit("A streak at risk", await cy.slash("golf stats"), STATS)
    visit("Stats in a DM", await cy.in_dm.slash("golf stats"), STATS)
    visit("Personal bests", await ann.press_id(stats, "bests"))
    visit("A cabinet", await ann.tap(stats, "trophies"))
    visit("An honour", await ann.press_id(stats, f"trophies:{ann.id}:first-clear"))
    visit("A bare cabinet", await cy.press_id(stats, f"trophies:{cy.id}"))
    await boss.slash("golf-admin void", member=bob, result="2026-03-30")
    await boss.slash("golf-admin exclude", member=ann)
    await table("Voided and excluded", view="last-month")


async def _april(world):
    """Cy misses the 3rd, and on the 4th only Ann and Bob have played."""
    ann, bob, cy = world.ann, world.bob, world.cy
    others = [world.club.member(name) for name in OTHERS]
    for styles in (
        {ann: "par", bob: "best", cy: "worst"},
        {ann: "best", bob: "worst", cy: "worst"},
        {ann: "best", bob: "par"} | dict(zip(others, ("par", "best", *["worst"] * 5), strict=True)),
    ):
        for member, style in styles.items():
            await world.daily(member, style)
        await world.tick(DAY)
    await world.daily(ann)
    await world.daily(bob, "par")
