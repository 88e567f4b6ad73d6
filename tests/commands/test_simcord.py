"""A second opinion: the same client on simcord, which is written independently of the stand-in."""

import discord
import pytest
import simcord

from bot import app
from bot.config import Settings
from bot.engine.solver import solve
from bot.model.members import Player
from bot.services.play import moves, stored
from tests.sizes import LONG
from tests.standin.checks import walk
from tests.world import SeededReserve, threads


def text(message):
    return "\n".join(c["content"] for c in walk(message.components) if c["type"] == 10)


async def press(member, message, which):
    buttons = [c for c in walk(message.components) if c["type"] == 2]
    button = buttons[int(which) - 1] if which.isdigit() else next(b for b in buttons if b["label"] == which)
    result = await member.click(message, custom_id=button["custom_id"])
    assert result.acknowledged
    return result.response


@pytest.mark.slow
async def test_a_whole_course_with_a_restart_in_the_middle(sqlite_url, errors):
    settings = Settings(database_url=sqlite_url, rate_limit=0)
    async with (
        app.opened(settings, threads(), reserve=SeededReserve()) as before,
        app.opened(settings, threads(), reserve=SeededReserve()) as after,
        simcord.run(before.client()) as env,
    ):
        guild = env.create_guild()
        channel, ann = guild.create_text_channel("golf"), guild.add_member(env.create_user("Ann"))
        board, total = (await ann.slash(channel, "golf course")).response, 0
        player = Player(ann.id, guild.id, "Ann")
        for number in range(1, 10):
            assert f"Hole {number} of 9" in text(board) and len(board.attachments) == 1
            best = solve((await stored.load(after.ctx, player, 1)).hole.position)
            total += best.score
            if number != 5 and not LONG:
                revision = (await stored.load(after.ctx, player, 1)).revision
                await moves.type_moves(after.ctx, player, revision, ",".join(best.line))
                board = await press(ann, board, "Draw")  # which is stale by now, and shows the end
            for at, move in enumerate(best.line if number == 5 or LONG else ""):
                if (number, at) == (5, 10):
                    await env.restart_bot(after.client())
                board = await press(ann, board, "Draw" if move == "d" else move)
            assert "Cleared" in text(board)
            board = await press(ann, board, "Next hole" if number < 9 else "Finish")

        assert f"Total −{-total}" in text(board)
        await env.restart_bot(before.client())
        assert f"score −{-total}" in text((await ann.slash(channel, "golf scorecard")).response)


async def test_the_set_up_screens_menus_of_channels_and_roles(sqlite_url, errors):
    settings = Settings(database_url=sqlite_url, rate_limit=0)
    async with app.opened(settings, threads(), reserve=SeededReserve()) as bot, simcord.run(bot.client()) as env:
        guild = env.create_guild()
        here, other = guild.create_text_channel("general"), guild.create_text_channel("golf")
        admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        helpers = guild.create_role("Helpers")
        boss = guild.add_member(env.create_user("Boss"), roles=[admins])
        cy = guild.add_member(env.create_user("Cy"), roles=[helpers])
        page = (await boss.slash(here, "golf-admin setup")).response
        page = (await boss.select(page, [other], custom_id="setup-channel")).response
        [menu] = [c["custom_id"] for c in walk(page.components) if c["type"] == 3]
        page = (await boss.select(page, ["setup-edit:managers"], custom_id=menu)).response
        await boss.select(page, [helpers], custom_id="setup-role:managers")
        guild.set_command_permissions(env.bot.command_ids["golf-admin"], {helpers: True})  # as the screen advises
        assert f"**Daily card:** <#{other.id}>" in text((await cy.slash(here, "golf-admin setup")).response)
