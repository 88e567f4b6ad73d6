"""Different presses on one board at one moment: one is played, and it is the one that every answer shows."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.storage.database import Database
from tests.deals import LADDER


def hold_writes(patch):
    """Let no press write until three are ready to, so that all three have read the same position."""
    barrier, write_one = asyncio.Barrier(3), Database.write_one

    @asynccontextmanager
    async def held(db):
        await barrier.wait()
        async with write_one(db) as conn:
            yield conn

    patch.setattr(Database, "write_one", held)


@pytest.mark.both_databases
async def test_of_different_presses_at_once_only_one_is_played(world, monkeypatch):
    world.reserve.stacked.append(LADDER)
    boards = [await world.ann.slash(f"golf {command}") for command in ("hole", "resume", "resume")]

    with monkeypatch.context() as patch:
        hold_writes(patch)
        answers = await asyncio.gather(*map(world.ann.press, boards, ("Draw", "2♠", "Hint")))

    stored = await world.ann.slash("golf resume")
    assert (await world.hole(stored)).log in ("d", "1", "h")
    assert {(answer.text, answer.alt) for answer in answers} == {(stored.text, stored.alt)}
