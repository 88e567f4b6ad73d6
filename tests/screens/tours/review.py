"""The review, training, and a manager watching a member's line."""

from tests.deals import LADDER
from tests.world import DAY


async def tour(world, visit):
    ann, boss = world.ann, world.boss

    async def press(title, shown, tag):
        return visit(title, await world.arrived(await ann.tap(shown, tag)))

    result = await world.daily(ann, "worst")
    await world.daily(world.bob, "par")
    async with world.ctx.workers.coach._lock:
        waiting = visit("Waiting for the coach", await ann.tap(result, "review"))
    visit("While the daily is open", await world.arrived(waiting))
    await world.tick(DAY)
    review = await press("The worst mistake", result, "review")
    visit("The next mistake", await ann.press(review, review.tagged("mistake")[-1]))
    await press("The sum", review, "review-sum")
    step = await press("Stepping through", review, "step")
    await press("As a GIF", step, "replay")

    question = visit("Training", await world.arrived(await ann.slash("golf train")))
    visit("Its answer", await ann.press(question, question.tagged("drill")[-2]))
    world.reserve.stacked.append(LADDER)
    await press("No mistake", await world.finish(ann, await ann.slash("golf hole")), "review")

    watched = visit("Watching a member", await boss.slash("golf-admin watch", member=world.bob))
    visit("Stepping through their line", await boss.tap(watched, "watch-step"))
