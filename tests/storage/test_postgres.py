"""PostgreSQL as hosts really have it: pasted URLs, poolers, and networks that drop idle connections."""

import asyncio
from contextlib import asynccontextmanager, suppress

import asyncpg
import pytest
import sqlalchemy as sa

from bot import app
from bot.config import SetupError
from bot.model.errors import StorageError
from bot.storage import backups, postgres, preflight
from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.postgres import PGBOUNCER, pooled
from tests.world import World

needs_pgbouncer = pytest.mark.skipif(not PGBOUNCER, reason="install pgbouncer")


@asynccontextmanager
async def opened(url, **options):
    db = app.database(url, **options)
    try:
        yield db
    finally:
        await db.close()


async def ask(db, query="SELECT 1"):
    async with db.read() as conn:
        return await conn.scalar(sa.text(query))


@pytest.mark.parametrize("password", ["top@secret", "@top@secret@", "top@se/cret", "top@se:c?r#e&t=", "top secret+%"])
@pytest.mark.parametrize("options", ["", "?sslmode=require&application_name=me@home"])
def test_a_password_is_read_whole_and_never_shown(password, options):
    db = app.database(f"postgres://golf@azure:{password}@127.0.0.1:5/golf{options}")
    assert (db.url.username, db.url.password) == ("golf@azure", password)
    assert str(db) == "postgresql://golf%40azure:***@127.0.0.1:5/golf"


def test_an_escaped_password_or_one_among_the_options_is_read_too():
    assert app.database("postgres://golf:top%40secret@127.0.0.1/golf").url.password == "top@secret"
    db = app.database("postgres://127.0.0.1:5/golf?user=golf&password=top@secret")
    assert (str(db), db.url.query["password"]) == ("postgresql://127.0.0.1:5/golf", "top@secret")


@pytest.mark.parametrize(
    ("rest", "complaint"),
    [
        ("top@se/cret@127.0.0.1", "as %40"),
        ("secret@127.0.0.1/golf?connect_timeout=soon", "whole number of seconds"),
        ("secret@127.0.0.1/golf?gssencmode=require", "use sslmode"),
    ],
)
def test_a_url_that_cannot_be_followed_is_refused_without_its_password(rest, complaint):
    with pytest.raises(SetupError, match=f"^GOLF_DATABASE_URL .*{complaint}") as caught:
        app.database(f"postgres://golf:{rest}")
    assert "cret" not in str(caught.value)


@pytest.mark.parametrize(
    "options",
    [
        "connect_timeout=60&keepalives=1&keepalives_idle=30&gssencmode=disable",
        "ssl=false&pgbouncer=true&connection_limit=1&schema=public",
        "ssl=prefer&channel_binding=prefer&application_name=other&connect_timeout=0",
    ],
)
async def test_options_meant_for_other_clients_connect(postgres_url, options):
    async with opened(f"{postgres_url}?{options}", name="ours", timeout_seconds=7) as db:
        assert (await ask(db, "SHOW application_name"), await ask(db, "SHOW lock_timeout")) == ("ours", "14s")


async def test_the_servers_own_settings_apply_and_a_misspelt_one_is_named(postgres_url):
    async with opened(f"{postgres_url}?schema=golf&work_mem=7MB&options=-c%20jit%3Doff") as db:
        assert [await ask(db, f"SHOW {name}") for name in ("search_path", "work_mem", "jit")] == ["golf", "7MB", "off"]
    async with opened(f"{postgres_url}?sslmod=require") as db:
        with pytest.raises(StorageError, match="sslmod"):
            await ask(db)


@needs_pgbouncer
async def test_a_game_is_played_through_pgbouncer_in_session_mode(discord, postgres_url, errors):
    with pooled(postgres_url, "session", "top@secret") as port:
        url = f"postgres://golf:top@secret@127.0.0.1:{port}/golf?pgbouncer=true&search_path=public"
        world = World(discord, url)
        await world.start()
        try:
            assert "Stock: 15" in (await world.ann.press(await world.ann.slash("golf daily"), "Draw")).alt
            assert await ask(world.ctx.db, "SHOW lock_timeout") != "0"
            async with opened(url) as other:
                await preflight.check_pooler(other)
                with pytest.raises(StorageError, match="the bot is running"):
                    async with backups.bot_stopped(other):
                        pass
        finally:
            await world.stop()

        async with opened(f"{url}&ssl=true") as db:
            with pytest.raises(StorageError, match="rejected SSL"):
                await ask(db)


async def test_a_connection_that_the_server_closed_fails_nothing(postgres_url):
    async with opened(postgres_url) as db:
        async with db.read() as conn:
            process = await conn.scalar(sa.text("SELECT pg_backend_pid()"))
            driver = (await conn.get_raw_connection()).driver_connection
        admin = await asyncpg.connect(postgres_url)
        await admin.execute("SELECT pg_terminate_backend($1)", process)
        await admin.close()
        async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
            while not driver.is_closed():
                await asyncio.sleep(0.01)
        assert await ask(db, "SELECT pg_backend_pid()") != process


class Firewall:
    """Passes connections on. Those that it has forgotten stay open, and carry nothing."""

    def __init__(self, url):
        self.target, self.remembered, self.sent = sa.make_url(url), set(), b""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        self.url = self.target.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
        return self

    async def __aexit__(self, *_):
        self._server.close()

    async def _connect(self, client, to_client):
        server, to_server = await asyncio.open_connection(self.target.host, self.target.port or 5432)
        self.remembered.add(client)

        async def carry(source, sink):
            with suppress(ConnectionError):
                while data := await source.read(65536):
                    if client in self.remembered:
                        self.sent += data if source is client else b""
                        sink.write(data)
            sink.close()

        await asyncio.gather(carry(client, to_server), carry(server, to_client))


async def test_only_an_idle_connection_is_tested_and_a_silent_one_is_replaced(postgres_url, monkeypatch):
    async with Firewall(postgres_url) as firewall, opened(f"{firewall.url}?ssl=false", timeout_seconds=0.2) as db:
        monkeypatch.setattr(postgres, "UNTESTED_SECONDS", WAIT_TIMEOUT_SECONDS)
        process = await ask(db, "SELECT pg_backend_pid()")
        assert await ask(db, "SELECT pg_backend_pid()") == process and b"SELECT 1" not in firewall.sent

        monkeypatch.setattr(postgres, "UNTESTED_SECONDS", 0)
        firewall.remembered.clear()
        async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
            assert await ask(db, "SELECT pg_backend_pid()") != process


async def test_an_idle_connection_that_answers_is_kept(postgres_url, monkeypatch):
    monkeypatch.setattr(postgres, "UNTESTED_SECONDS", 0)
    async with Firewall(postgres_url) as firewall, opened(f"{firewall.url}?ssl=false") as db:
        assert await ask(db, "SELECT pg_backend_pid()") == await ask(db, "SELECT pg_backend_pid()")
        assert firewall.sent.count(b"SELECT 1") == 1
