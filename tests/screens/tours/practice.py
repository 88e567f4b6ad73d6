"""Practice: its results, its post, and the first tries at a posted deal."""

from tests.screens.budgets import RESULT


async def tour(world, visit):
    ann, bob = world.ann, world.bob
    cleared = visit("A first clear", await world.finish(ann, await ann.slash("golf hole")), RESULT)
    visit("Its figures", await ann.tap(cleared, "figures"))
    post = visit("Its post", await ann.tap(cleared, "post"))
    visit("A friend's try", await world.finish(bob, await bob.tap(post, "try"), "worst"), RESULT)
    visit("First tries", await world.cy.tap(post, "compare"))
    visit("Cards left", await world.finish(ann, await ann.slash("golf hole"), "worst"), RESULT)
    course = visit("A course", await world.finish(bob, await bob.slash("golf course"), "par"), RESULT)
    visit("Its figures", await bob.tap(course, "figures"))
    visit("Its post", await bob.tap(course, "post"))
    for name in ("hole", "course"):
        menu = await ann.tap(await ann.slash(f"golf {name}"), "menu")
        asking = visit("Give up?", await ann.tap(menu, "quit-ask"))
        visit(f"A {name} given up", await ann.tap(asking, "quit"), RESULT)
