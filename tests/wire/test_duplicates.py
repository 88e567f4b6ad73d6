"""Two copies of the bot on one token, each with a database of its own."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.discord_ui.transport import admission, duplicates
from bot.services import display_names
from bot.services.clubs import settings as club_settings
from tests.wire.hosted import eventually
from tests.world import World

WARNING = "ANOTHER COPY OF THIS BOT IS RUNNING"


def counted(world, *outcomes):
    [family] = [family for family in world.app.metrics.registry.collect() if family.name == "golf_interactions"]
    return sum(
        s.value
        for s in family.samples
        if s.name.endswith("_total") and (not outcomes or s.labels["outcome"] in outcomes)
    )


@pytest.fixture
def slower_copy(world, tmp_path, monkeypatch):
    """It replies only after the world's own bot has, however fast the machine is."""

    async def first_answer():
        await asyncio.shield(list(world.discord.pending.values())[-1].answer)

    @asynccontextmanager
    async def running():
        copy = World(world.discord, f"sqlite:///{tmp_path}/copy.db")
        refresh_display_name, reply_late = (
            display_names.refresh_display_name,
            admission.AdmissionControl._answer_after_other_copy,
        )
        copy.reserve.rng.seed(2)

        async def dawdle(ctx, player):
            if ctx is copy.ctx and len(world.discord.gateway.live()) > 1:
                await first_answer()
            await refresh_display_name(ctx, player)

        async def give_head_start(admission, *arguments):
            if len(world.discord.gateway.live()) > 1:
                await first_answer()
            await reply_late(admission, *arguments)

        monkeypatch.setattr(display_names, "refresh_display_name", dawdle)
        monkeypatch.setattr(admission.AdmissionControl, "_answer_after_other_copy", give_head_start)
        monkeypatch.setattr(duplicates, "STANDBY_DELAY_SECONDS", 0)
        await copy.start()
        try:
            yield copy
        finally:
            await copy.stop()

    return running


async def ask(world, copy, command):
    before = counted(copy)
    answer = await world.ann.slash(command)
    await eventually(lambda: counted(copy) > before)
    return answer


async def test_the_beaten_copy_warns_once_goes_on_standby_and_returns_when_alone(world, slower_copy, errors, caplog):
    async with slower_copy() as copy:
        await ask(world, copy, "golf help")
        assert len({(await ask(world, copy, "golf daily")).alt for _ in range(3)}) == 1
        await ask(world, copy, "golf race")
        assert await copy.sql("SELECT count(*) FROM contests") == [(0,)] and counted(copy, "stood_back") == 4
        assert WARNING in errors.pop() and not errors

        await world.client.close()
        await eventually(lambda: len(world.discord.gateway.live()) == 1)
        answer = await ask(world, copy, "golf daily")
        assert answer.private and "try again" in answer.text and "answering again" in caplog.text
        assert "Draw" in (await world.ann.slash("golf daily")).enabled


async def test_a_copy_on_standby_posts_nothing_until_it_is_alone(world, slower_copy, errors):
    async with slower_copy() as copy:
        await club_settings.setup(copy.ctx, world.club.club_id, club_settings.Changes(channel_id=world.club.channel_id))
        await ask(world, copy, "golf help")
        await copy.ticks(1)
        assert not world.discord.posts(world.club) and WARNING in errors.pop()

        await world.client.close()
        await eventually(lambda: len(world.discord.gateway.live()) == 1)
        await ask(world, copy, "golf help")
        await copy.ticks(1)
        assert len(world.discord.posts(world.club)) == 1


async def test_a_copy_that_has_run_for_long_is_slower_to_go_on_standby(world, slower_copy, errors, monkeypatch):
    monkeypatch.setattr(duplicates, "NEW_COPY_SECONDS", 0)
    async with slower_copy() as copy:
        for _ in range(7):
            await ask(world, copy, "golf help")
        assert counted(copy, "stood_back") == 2
    assert ["on standby" in error for error in errors] == [False] * 4 + [True] and WARNING in errors[0]
    errors.clear()


async def test_losses_reported_as_unknown_interactions_earn_only_a_warning(world, slower_copy, errors, monkeypatch):
    monkeypatch.setattr(duplicates, "IN_TIME_SECONDS", world.discord.deadline)
    world.discord.second_answer = 404, 10062, "Unknown interaction"
    async with slower_copy() as copy:
        for _ in range(7):
            await ask(world, copy, "golf help")
        assert "MAY BE RUNNING" in errors.pop() and not counted(copy, "stood_back")


@pytest.mark.parametrize("fault", ["unconfirmed", "502"])
async def test_a_lone_bot_does_not_take_its_own_retry_for_another_copy(world, fault):
    world.discord.next_faults.append(fault)
    await world.ann.slash("golf help")
    await world.settle()
    assert world.discord.calls["POST", "/interactions/{interaction_id}/{interaction_token}/callback"] == 2
    assert "35 cards left" in (await world.ann.slash("golf hole")).text


async def test_a_lone_bot_does_not_take_its_late_replies_for_another_copy(world, errors, monkeypatch):
    monkeypatch.setattr(duplicates, "IN_TIME_SECONDS", -1)
    for _ in range(6):
        world.discord.next_faults.append("expired")
        await world.ann.send(2, world.ann.command("golf help", {}))
    await eventually(lambda: counted(world, "undelivered") == 6)
    assert not errors and "35 cards left" in (await world.ann.slash("golf hole")).text
