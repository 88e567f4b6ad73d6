"""What the bot and its workers leave unloaded. `make bench PARTS="idle peak"` measures the memory itself."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from bot.model.coaching import Subject, Whose
from bot.services.coaching.analysing import analyse
from bot.services.workers import Workers
from tests.process import BotProcess

pytestmark = pytest.mark.slow

REPORTER = """
import atexit, json, sys

@atexit.register
def report():
    if locales := sys.modules.get("bot.locales"):
        with open("loaded.json", "w") as file:
            json.dump([list(sys.modules), locales._loaded.cache_info().currsize], file)
"""


async def test_a_new_bot_loads_no_large_module_or_language_that_it_does_not_use(discord, sqlite_url, tmp_path):
    Path("sitecustomize.py").write_text(REPORTER)
    ann = discord.server().member("Ann")
    ann.locale = "de"
    async with BotProcess(discord, sqlite_url, PYTHONPATH=str(tmp_path)):
        assert "Tagesloch" in (await ann.slash("golf daily")).text
    modules, languages = json.loads(Path("loaded.json").read_text())
    assert languages == 1 and "sqlalchemy" in modules
    assert not {"alembic", "numpy", "aiohttp.web", "sqlalchemy.dialects.postgresql", "multiprocessing"} & set(modules)


async def test_the_coachs_worker_loads_no_database_and_no_discord(world, monkeypatch):
    await world.finish(world.ann, await world.ann.slash("golf hole"))
    with closing(Workers()) as workers:
        monkeypatch.setattr(world.ctx.workers, "coach", workers.coach)
        for whose in Whose:
            assert await analyse(world.ctx, Subject(1, 1, whose))
        modules = set(await workers.coach.run(eval, "list(__import__('sys').modules)"))
    assert "numpy" in modules and not {"sqlalchemy", "discord", "PIL", "asyncio"} & modules
