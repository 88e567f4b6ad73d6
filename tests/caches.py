"""Work that hundreds of tests would repeat with the same result. Each pytest process does it once."""

import sys
from functools import cache, partial

from discord import app_commands
from sqlalchemy.ext.asyncio import create_async_engine

from bot import locales
from bot.coach import foresight
from bot.engine import par as par_player
from bot.engine import solver

solve, par = cache(solver.solve), cache(par_player.par)


class SharedStatements(dict):
    """Compiled SQL for all engines. SQLAlchemy's keys begin with an engine's own dialect, and these with its name."""

    def get(self, key, default=None):
        return super().get((key[0].name, *key[1:]), default)

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


def install(patch):
    """Put the caches into the bot, with a function that works like `setattr`."""
    _replace_imports(patch, solver.solve, solve)
    _replace_imports(patch, par_player.par, par)
    patch(foresight, "_matched", cache(foresight._matched))
    sharing = partial(create_async_engine, execution_options={"compiled_cache": SharedStatements()})
    _replace_imports(patch, create_async_engine, sharing)

    translate, payloads = app_commands.Group.get_translated_payload, {}

    async def translated_once(group, tree, translator):
        key = group.name, tuple(group.commands), locales.FOLDER
        if key not in payloads:
            payloads[key] = await translate(group, tree, translator)
        return payloads[key]

    patch(app_commands.Group, "get_translated_payload", translated_once)


def _replace_imports(patch, function, replacement):
    """Replace a function in each of the bot's modules that has imported it by name."""
    for name, module in list(sys.modules.items()):
        if name.startswith("bot.") and name != function.__module__ and vars(module).get(function.__name__) is function:
            patch(module, function.__name__, replacement)
