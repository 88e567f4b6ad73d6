"""The demo: the real client and database code, attached to simcord's in-process Discord and its browser preview."""

import asyncio
import sys
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

import simcord

from bot import app
from bot.config import Settings, SetupError
from bot.console import demo_history
from bot.console.demo_entrants import Entrants
from bot.console.demo_teammates import take_a_turn
from bot.model.errors import StorageError
from bot.model.members import Player
from bot.services.clubs import settings as club_settings
from bot.services.context import Context
from bot.services.workers import Workers

_SIMULATED_MEMBERS = ("Mulligan", "Bunker", "Chip", "Divot", "Wedge", "Putter")


@asynccontextmanager
async def _filling_reserve(ctx: Context) -> AsyncIterator[None]:
    """Keep filling the reserve of deals while the block runs, so that it need not wait for the demo's job runner."""

    async def stock() -> None:
        while True:
            with suppress(StorageError):
                await ctx.reserve.restock()
            await asyncio.sleep(0.2)

    task = asyncio.create_task(stock())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


async def _post_todays_card(bot: app.App, club_id: int, channel_id: int) -> None:
    await club_settings.setup(bot.ctx, club_id, club_settings.Changes(channel_id=channel_id))
    for _ in range(100):
        await bot.job_runner.tick()
        if (await club_settings.status(bot.ctx, club_id)).next_post_at:
            return
        await asyncio.sleep(0.1)


async def play(settings: Settings, port: int, *, history: bool) -> None:
    async with app.opened(settings, Workers()) as bot, _filling_reserve(bot.ctx):
        ctx = bot.ctx
        async with simcord.run(bot.client(), check_errors=False, settle_timeout=10) as env:
            # simcord hands out the same ids on every run, so the demo's database fits the next run too.
            you = env.create_user("Guest")
            guild = env.create_guild("The Clubhouse", owner=you)
            channel = guild.create_text_channel("golf")
            viewers = [guild.add_member(user) for user in (you, *map(env.create_user, _SIMULATED_MEMBERS))]
            members = [Player(member.id, guild.id, member.name) for member in viewers[1:]]
            entrants = Entrants(ctx, members, Random())
            if history:
                print("The other members are playing their rounds...", flush=True)
                await demo_history.play(ctx, members, channel.id, Random())
            await env.advance_time(max(0, time.time() - env.now().timestamp()))
            if history:
                await bot.job_runner.tick()
                await bot.job_runner.finish()
                await viewers[1].slash(channel, "golf leaderboard", view="month", public=True)
                await _post_todays_card(bot, guild.id, channel.id)
            else:
                await viewers[0].slash(channel, "golf menu")
            try:
                async with env.preview(channel, viewers=viewers, layout="channel", port=port or None) as preview:
                    print(f"The demo is ready, with its data in {ctx.db}. Ctrl+C stops it.", flush=True)
                    print(f"Open {preview.url}", flush=True)
                    if sys.stdout.isatty():
                        webbrowser.open(preview.url)
                    while True:
                        await asyncio.sleep(1)
                        env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))
                        await entrants.turn()
                        await take_a_turn(ctx, members, Random())
                        # The page shows an edited message at its next press. Redrawing it here would void that press.
                        await bot.job_runner.tick()
            except (OSError, simcord.SetupError) as error:
                raise SetupError(f"The demo cannot be served ({error}); try another --port.") from None
