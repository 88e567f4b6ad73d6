"""The private or undocumented parts of libraries that the bot and its tests lean on.

pyproject.toml bounds the version of each library here. These tests use the library alone, so after raising a bound, a
failure names the part that changed.
"""

import asyncio
import io
import logging
import re
import sqlite3
import threading
from contextlib import asynccontextmanager
from datetime import date, timedelta
from importlib.resources import files

import aiohttp
import aiosqlite
import pytest
import simcord
import sqlalchemy as sa
from babel.core import get_global
from discord import AutoShardedClient, Client, Intents, app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from dotenv.parser import parse_stream
from PIL import GifImagePlugin, Image, ImageFont, ImageSequence
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import create_async_engine
from yarl import URL

from tests.standin import TOKEN

WAIT_TIMEOUT_SECONDS = 60
"""Seconds after which an event that will never come fails its test."""


@pytest.fixture
async def client(discord, monkeypatch):
    """A plain discord.py client, logged in to the stand-in."""

    async def stay_on_loopback(_session, _context, request):
        assert request.url.host == "127.0.0.1", "discord.py ignored Route.BASE or DiscordWebSocket.DEFAULT_GATEWAY"

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(stay_on_loopback)
    monkeypatch.setattr(Route, "BASE", discord.api_url)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL(discord.gateway_url))
    client = AutoShardedClient(intents=Intents(guilds=True), shard_count=1, guild_ready_timeout=0.01, http_trace=trace)
    async with client:
        await client.login(TOKEN)
        yield client


@asynccontextmanager
async def connected(client):
    connection = asyncio.create_task(client.connect(reconnect=False))
    try:
        async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
            await client.wait_until_ready()
            yield
    finally:
        await client.close()
        await connection


async def test_discord_py_sends_requests_to_route_base(discord, client):
    assert discord.calls["GET", "/users/@me"] == 1


async def test_discord_py_get_bot_gateway_gives_shards_url_and_login_allowance(discord, client):
    discord.logins_left = 7
    shards, url, allowance = await client.http.get_bot_gateway()
    assert (shards, url, allowance["remaining"]) == (1, discord.gateway_url, 7)
    assert allowance["reset_after"] > 0


async def test_discord_py_connects_to_default_gateway_with_the_shards_set_after_login(discord, client):
    client.shard_count, client.shard_ids = 4, [2]
    async with connected(client):
        assert [session.shard for session in discord.gateway.live()] == [(2, 4)]
    assert not discord.calls["GET", "/gateway/bot"]


async def test_discord_py_logs_the_line_that_process_tests_wait_for(client, caplog):
    with caplog.at_level(logging.INFO, "discord"):
        async with connected(client):
            assert "has connected to Gateway" in caplog.text


async def test_discord_py_reads_events_through_its_table_of_parsers(discord, client):
    parsers, raw, parsed = client._connection.parsers, asyncio.Queue(), asyncio.Queue()
    parse, parsers["INTERACTION_CREATE"] = parsers["INTERACTION_CREATE"], raw.put_nowait

    @client.event
    async def on_interaction(interaction):
        parsed.put_nowait(interaction.id)

    ann = discord.server().member("Ann")
    async with connected(client):
        sent = [await ann.send(3, {"custom_id": "button", "component_type": 2}) for _ in range(2)]
        held, admitted = await raw.get(), await raw.get()
        assert [int(held["id"]), int(admitted["id"])] == [pending.id for pending in sent]
        parse(admitted)
        assert await parsed.get() == sent[1].id


async def test_discord_py_hands_each_command_to_the_call_method_of_its_tree():
    called = asyncio.Future()

    class Tree(app_commands.CommandTree):
        async def _call(self, interaction):
            called.set_result(interaction)

    async with Client(intents=Intents.none()) as client:
        Tree(client)._from_interaction("an interaction")
        assert await asyncio.wait_for(called, WAIT_TIMEOUT_SECONDS) == "an interaction"


async def test_discord_py_names_the_tasks_of_event_handlers(client):
    name = asyncio.Future()

    @client.event
    async def on_ready():
        name.set_result(asyncio.current_task().get_name())

    async with connected(client):
        assert await name == "discord.py: on_ready"


def test_discord_py_keeps_guild_ready_timeout_on_its_connection_state():
    assert Client(intents=Intents.none(), guild_ready_timeout=0.25)._connection.guild_ready_timeout == 0.25


async def test_simcord_backend_moves_the_clock():
    async with simcord.run(Client(intents=Intents(guilds=True))) as env:
        before = env.now()
        env.backend.advance_clock(86400)
        assert env.now() - before == timedelta(days=1)


def test_dotenv_parse_stream_gives_literal_values_and_the_source_of_bad_lines():
    text = 'export A="${B}" # note\nBARE\n\nC: secret\n'
    good, bare, bad = parse_stream(io.StringIO(text))
    assert (good.key, good.value, good.error) == ("A", "${B}", False)
    assert (bare.key, bare.value, bare.error) == ("BARE", None, False)
    # A statement begins with the blank lines before it, and has the number of the first of them.
    assert (bad.key, bad.error, bad.original.line, bad.original.string) == (None, True, 3, "\nC: secret\n")


def test_pillow_getheader_and_getdata_write_a_gif_a_frame_at_a_time():
    first = Image.new("P", (4, 4), 1)
    first.putpalette([0, 0, 0, 255, 0, 0, 0, 0, 255])
    parts = [
        *GifImagePlugin.getheader(first.copy(), info={"loop": 0, "optimize": False})[0],
        *GifImagePlugin.getdata(first, (0, 0), duration=1500, disposal=1),
        *GifImagePlugin.getdata(Image.new("P", (1, 1), 2), (3, 2), duration=700, disposal=1),
        b";",
    ]
    gif = Image.open(io.BytesIO(b"".join(parts)))
    assert (gif.size, gif.info["loop"]) == ((4, 4), 0)
    shown = [
        (frame.info["duration"], *map(frame.convert("RGB").getpixel, [(0, 0), (3, 2)]))
        for frame in ImageSequence.Iterator(gif)
    ]
    red, blue = (255, 0, 0), (0, 0, 255)
    assert shown == [(1500, red, red), (700, red, blue)]


async def test_aiosqlite_runs_any_function_on_its_thread_and_shows_its_connection():
    driver = aiosqlite.Connection(lambda: sqlite3.connect(":memory:", check_same_thread=False), iter_chunk_size=64)
    async with driver:
        assert await driver._execute(threading.current_thread) is driver._thread
        assert driver._conn.execute("SELECT 7").fetchall() == [(7,)]


def test_font_roboto_keeps_its_bold_face_under_files():
    path = files("font_roboto") / "files" / "Roboto-Bold.ttf"
    assert ImageFont.truetype(str(path), 12).getname() == ("Roboto", "Bold")


async def test_sqlalchemy_result_processors_read_rows_fetched_from_its_driver_connection(sqlite_url):
    columns = sa.Column("id", sa.BigInteger), sa.Column("day", sa.Date), sa.Column("won", sa.Boolean)
    table = sa.Table("rounds", sa.MetaData(), *columns)
    query, dialect = table.select().where(table.c.id == sa.bindparam("wanted")), sqlite.dialect(paramstyle="named")
    engine = create_async_engine(sqlite_url)
    try:
        async with engine.begin() as conn:
            await conn.run_sync(table.create)
            await conn.execute(table.insert().values(id=5, day=date(2024, 2, 29), won=True))
            # The row is not committed, so only the very same connection can see it.
            driver = conn.sync_connection.connection.driver_connection
            [(number, day, won)] = await driver.execute_fetchall(str(query.compile(dialect=dialect)), {"wanted": 5})
    finally:
        await engine.dispose()
    read_number, read_day, read_won = (
        column.type.dialect_impl(dialect).result_processor(dialect, None) for column in query.exported_columns
    )
    assert read_number is None and number == 5
    assert read_day(day) == date(2024, 2, 29) and read_won(won) is True


async def test_sqlalchemy_puts_at_most_the_class_before_the_words_of_an_asyncpg_error(postgres_url):
    engine = create_async_engine(sa.make_url(postgres_url).set(drivername="postgresql+asyncpg"))
    try:
        async with engine.connect() as conn:
            with pytest.raises(sa.exc.DBAPIError) as caught:
                await conn.exec_driver_sql("SELECT 1 / 0")
    finally:
        await engine.dispose()
    assert re.fullmatch(r"(<class '[\w.]+'>: )?division by zero", str(caught.value.orig))


def test_babel_maps_a_zone_to_its_metazone():
    assert get_global("meta_zones")["America/Los_Angeles"] == "America_Pacific"
