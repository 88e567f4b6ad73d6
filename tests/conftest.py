import gc
import logging
import os
import shutil
from itertools import filterfalse
from pathlib import Path

import pytest
import pytest_asyncio
from hypothesis import HealthCheck, settings

from bot import app
from bot.coach.values import Coach
from bot.storage import migrate
from tests import caches
from tests.deadlines import WAIT_TIMEOUT_SECONDS, lift_deadlines
from tests.postgres import new_database
from tests.quick_coach import values as counting_cards
from tests.standin import StandIn
from tests.world import World

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

POSTGRES = os.environ.get("GOLF_TEST_POSTGRES")
"""The URL of a PostgreSQL server on which tests may create databases. With it, they run on both kinds."""
SCREEN_TESTS = [Path(__file__).with_name(folder) for folder in ("commands", "locales")]
"""The folders whose tests run on PostgreSQL only if they are marked `both_databases`."""
_work_out, _valued = Coach.values, {}


def pytest_addoption(parser):
    parser.addoption("--all-on-both", action="store_true", help="run every test of a screen on PostgreSQL as well")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all-on-both"):
        config.hook.pytest_deselected(items=list(filter(_repeats_a_screen_on_postgres, items)))
        items[:] = filterfalse(_repeats_a_screen_on_postgres, items)


def _repeats_a_screen_on_postgres(item):
    on_postgres = hasattr(item, "callspec") and item.callspec.params.get("database_url") == "postgres"
    of_a_screen = any(map(item.path.is_relative_to, SCREEN_TESTS))
    return on_postgres and of_a_screen and not item.get_closest_marker("both_databases")


def pytest_sessionstart():
    """Collect garbage less often than Python does by default, as the running bot does."""
    gc.set_threshold(20_000)


def pytest_collection_finish():
    """Keep the garbage collector away from all that has been imported, which would cost a tenth of the run."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def cached():
    with pytest.MonkeyPatch.context() as monkeypatch:
        caches.install(monkeypatch.setattr)
        yield


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the developer's settings, `.env` or database."""
    for name in list(os.environ):
        if name == "DISCORD_TOKEN" or (name.startswith("GOLF_") and not name.startswith("GOLF_TEST_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def no_deadlines(monkeypatch):
    lift_deadlines(monkeypatch.setattr)


@pytest.fixture
def quick_coach(monkeypatch):
    monkeypatch.setattr(Coach, "values", lambda _coach, sight: counting_cards(sight))


@pytest.fixture
def real_coach(quick_coach, monkeypatch):
    """For a world that needs true values. A position is worked out only once in a run, so reuse deals and lines."""

    def values(coach, sight):
        if sight not in _valued:
            _valued[sight] = _work_out(coach, sight)
        return _valued[sight]

    monkeypatch.setattr(Coach, "values", values)


@pytest.fixture
async def postgres_url(request, postgres_template):
    """An empty database, or a migrated one if the test has a `world`."""
    async with new_database(POSTGRES, postgres_template if "world" in request.fixturenames else None) as url:
        yield url


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite+aiosqlite:///{tmp_path / 'golf.db'}"


@pytest.fixture(params=["sqlite", "postgres"] if POSTGRES else ["sqlite"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def errors(caplog):
    """Fails the test if an error was logged. A test that expects one checks it and clears the list."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: logged.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    yield logged
    logging.getLogger().removeHandler(handler)
    assert not logged


@pytest.fixture
async def discord():
    async with StandIn(deadline=WAIT_TIMEOUT_SECONDS) as stand_in:
        yield stand_in
    assert not stand_in.violations


async def _migrate(url):
    db = app.database(url)
    await migrate.upgrade(db)
    await db.close()


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def sqlite_template(tmp_path_factory):
    """A migrated file for each world to copy, since migrating takes longer than the rest of a world's start."""
    path = tmp_path_factory.mktemp("template") / "golf.db"
    await _migrate(str(path))
    return path


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def postgres_template():
    """The name of a migrated database for each world to copy."""
    if not POSTGRES:
        pytest.skip("set GOLF_TEST_POSTGRES to test on PostgreSQL")
    async with new_database(POSTGRES) as url:
        await _migrate(url)
        yield url.rpartition("/")[2]


@pytest.fixture
async def world(discord, database_url, errors, sqlite_template, quick_coach):
    if path := app.database(database_url).path:
        shutil.copy(sqlite_template, path)
    world = World(discord, database_url)
    await world.start()
    yield world
    await world.stop()
