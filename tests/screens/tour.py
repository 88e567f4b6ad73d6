"""A tour visits the screens of one area of the game, through real commands, in one language and look.

Each module in `tours/` has an `async def tour(world, visit)`. It calls `visit(title, shown, budget)` for each screen,
and presses buttons by their tags, so that it runs in any language.
"""

import logging
from contextlib import asynccontextmanager
from importlib import import_module
from pkgutil import iter_modules
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot import locales
from bot.storage import members, schema
from tests import caches
from tests.deadlines import WAIT_TIMEOUT_SECONDS, lift_deadlines
from tests.screens import budgets, tours
from tests.standin import StandIn
from tests.standin.messages import Shown
from tests.world import World

AREAS = [module.name for module in iter_modules(tours.__path__)]
LOOKS = {
    "picture": {},
    "plain": {"plain_board": True},
    "text": {"text_only": True},
    "contrast": {"high_contrast": True, "four_colour": True},
}
_DISCORD_LOCALES = {"en": "en-GB", "es": "es-ES", "pt-br": "pt-BR"}


class Visit(NamedTuple):
    title: str
    shown: Shown
    budget: budgets.Budget
    now: float

    @property
    def words(self):
        return budgets.words(self.shown, self.now)

    @property
    def within_budget(self):
        return self.words <= self.budget.words and len(self.shown.buttons) <= self.budget.buttons


def prepare_process():
    """Prepare a process that runs outside pytest, whose fixtures otherwise do this."""
    logging.disable(logging.WARNING)  # a tour moves the clock, which the bot takes for slow replies
    lift_deadlines(setattr)
    caches.install(setattr)


@asynccontextmanager
async def running_world():
    """Start a world with a database of its own, for use outside pytest."""
    with TemporaryDirectory() as folder:
        async with StandIn(deadline=WAIT_TIMEOUT_SECONDS) as discord:
            world = World(discord, f"sqlite+aiosqlite:///{folder}/golf.db")
            await world.start()
            try:
                yield world
            finally:
                await world.stop()


async def take(world, area, language="en", look="picture"):
    """Return the screens of an area's tour. The look is that of Ann, Bob and Cy."""
    visits, tag = [], locales.catalogue(language).tag
    world.discord.locale = _DISCORD_LOCALES.get(tag, tag)
    async with world.ctx.db.write() as conn:
        if tag != "en":
            await conn.execute(schema.clubs.update().values(language=tag))
        for member in (world.ann, world.bob, world.cy) if LOOKS[look] else ():
            await members.prefer(conn, member.id, **LOOKS[look])
    for member in (world.ann, world.bob, world.cy, world.boss):
        member.locale = world.discord.locale

    def visit(title, shown, budget=budgets.OTHER):
        visits.append(Visit(title, shown, budget, world.clock()))
        return shown

    await import_module(f"{tours.__name__}.{area}").tour(world, visit)
    return visits
