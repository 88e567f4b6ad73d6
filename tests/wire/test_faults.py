"""Faults around one interaction: in the reply, in the database, and in what was sent."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import fields

import pytest
import sqlalchemy as sa

from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.transport import admission, layout, responder
from bot.discord_ui.transport.actions import Action
from bot.model.members import Player
from bot.services.members import export as member_export
from bot.services.play import moves, stored
from bot.storage import database
from bot.storage.schema import metadata
from tests.classes import descendants
from tests.commands.standings import told
from tests.samples import sample
from tests.world import round_id


async def dump(world):
    return {name: await world.sql(f"SELECT * FROM {name}") for name in metadata.tables}


@pytest.mark.parametrize("fault", ["429", "500", "dropped", "unconfirmed"])
async def test_a_reply_that_meets_a_passing_fault_still_arrives_once(world, fault):
    board = await world.ann.slash("golf hole")
    world.discord.next_faults.append(fault)
    board = await world.ann.press(board, "Draw")
    await world.settle()
    assert "Stock: 15" in board.alt and board.file.startswith(b"\x89PNG") and (await world.hole(board)).log == "d"


async def test_after_an_expired_interaction_the_next_press_shows_the_true_board(world):
    ann = world.ann
    board = await ann.slash("golf hole")
    world.discord.next_faults.append("expired")
    lost = await ann.send(3, {"component_type": 2, "custom_id": board.button("Draw")["custom_id"]}, board)
    await ann.slash("golf help")
    await world.settle()
    assert not lost.answer.done()
    assert "Stock: 15" in (await ann.press(board, "Draw")).alt and (await world.hole(board)).log == "d"


@pytest.mark.parametrize("database_url", ["sqlite+aiosqlite:///golf.db"])
async def test_a_locked_database_gets_everyone_a_plain_answer(world, errors, monkeypatch):
    crowd = [world.club.member(f"M{n}") for n in range(8)]
    boards = [await member.slash("golf hole") for member in crowd]
    monkeypatch.setattr(database, "LOCK_TIMEOUT_SECONDS", 0.1)
    await world.restart()
    with closing(sqlite3.connect(world.ctx.db.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        answers = await asyncio.gather(*(m.press(board, "Draw") for m, board in zip(crowd, boards, strict=True)))
    assert all(answer.private and "Your game is saved" in answer.text for answer in answers)
    assert any("locked" in error for error in errors)
    errors.clear()
    assert "Stock: 15" in (await crowd[0].press(boards[0], "Draw")).alt


async def test_a_read_only_database_is_written_to_again_once_it_is_mended(world, errors):
    def read_only(connection, _record):
        on_sqlite = world.ctx.db.path
        connection.cursor().execute("PRAGMA query_only=ON" if on_sqlite else "SET default_transaction_read_only=on")

    board, engine = await world.ann.slash("golf hole"), world.ctx.db._engine.sync_engine
    await world.ctx.db.close()
    sa.event.listen(engine, "connect", read_only)
    assert "scorebook" in (await world.ann.press(board, "Draw")).text
    assert "only" in errors.pop()
    sa.event.remove(engine, "connect", read_only)
    assert "Stock: 15" in (await world.ann.press(board, "Draw")).alt


async def test_a_bug_or_a_hang_gets_a_plain_answer_and_a_log_entry(world, errors, monkeypatch):
    board = await world.ann.slash("golf hole")
    monkeypatch.setattr(moves, "press", lambda *_: 1 / 0)
    answer = await world.ann.press(board, "Draw")
    assert answer.private and "went wrong" in answer.text and "ZeroDivisionError" in errors.pop()

    monkeypatch.setattr(moves, "press", lambda *_: asyncio.Event().wait())
    monkeypatch.setattr(responder, "DEADLINE", 0.2)
    assert "taking too long" in (await world.ann.press(board, "Draw")).text


async def test_a_picture_that_cannot_be_drawn_gets_a_plain_answer_and_a_log_entry(world, errors, monkeypatch):
    board = await world.ann.slash("golf hole")
    monkeypatch.setattr(layout, "look_of", lambda *_: 1 / 0)
    answer = await world.ann.press(board, "Draw")
    await world.settle()
    assert answer.private and "went wrong" in answer.text and "ZeroDivisionError" in errors.pop()
    assert world.app.metrics.registry.get_sample_value("golf_errors_total", {"cause": "error"}) == 1


async def test_a_flood_is_refused_politely_and_others_play_on(world):
    await world.restart(rate_limit=20)
    answers = await asyncio.gather(*(world.ann.slash("golf help") for _ in range(50)), world.bob.slash("golf hole"))
    assert sum("The limit is 20" in answer.text for answer in answers) == 30 and "35 cards left" in answers[-1].text
    assert await world.ann.suggestions("golf race", "duration", "") == []
    world.clock.advance(0.5)
    assert "How to play" in (await world.ann.slash("golf help")).text


async def test_too_much_at_once_is_refused_and_not_ignored(world, monkeypatch):
    monkeypatch.setattr(admission, "MAX_IN_PROGRESS", 4)
    answers = await asyncio.gather(*(world.club.member("M").slash("golf hole") for _ in range(30)))
    played = sum(bool(answer.files) for answer in answers)
    assert 4 <= played < 30 and sum("very busy" in answer.text for answer in answers) == 30 - played
    assert await world.sql("SELECT count(*) FROM rounds") == [(played,)]


async def test_one_member_gets_one_export_at_a_time(world, monkeypatch):
    shown = await world.ann.slash("golf privacy")
    gate, export = asyncio.Lock(), member_export.member_json

    async def held_up(*arguments):
        async with gate:
            async for part in export(*arguments):
                yield part

    monkeypatch.setattr(member_export, "member_json", held_up)
    async with gate:
        first = asyncio.create_task(world.ann.press(shown, "Download my data"))
        while not any("Thinking" in message.text for message in world.discord.history):
            await asyncio.sleep(0.01)
        assert "still working" in (await world.ann.press(shown, "Download my data")).text
    assert (await first).files


async def test_typed_moves_that_lose_a_race_name_no_undrawn_card(world, monkeypatch):
    board = await world.ann.slash("golf hole")
    player = Player(world.ann.id, world.club.club_id, "Ann")
    loads = [await stored.load(world.ctx, player, round_id(board))]
    await world.ann.press(board, "Hint")

    async def as_first_seen(*arguments):
        return loads.pop() if loads else await stored.load(*arguments)

    monkeypatch.setattr(moves, "load", as_first_seen)
    outcome = await moves.type_moves(world.ctx, player, loads[0].revision, "d d d 1 1 1 1 1 1")
    assert outcome.stale and outcome.halt is None and (await world.hole(board)).log == "h"


async def test_malformed_ids_and_forms_change_nothing(world):
    ann = world.ann
    board = await ann.slash("golf hole")
    here, before = f"{round_id(board)}:1:0", await dump(world)
    for custom_id in (
        *("", "x", "move", f"move:{here}", f"move:{here}:dd", f"move:{here}:u", f"move:{here}:d:x", f"next:{here}"),
        *(f"typed:{here}", f"rewind:{here}", "move:-1:1:0:d", "move:٣:1:0:d", f"open:{'9' * 18}", f"open:{'9' * 30}"),
        *("start:5:k", "start:1:k:wild", "settings:rules:1", "table:nope", "rules:nope", "choice:1", "tee:1", "post:1"),
    ):
        answer = await ann.press_id(board, custom_id)
        assert answer.private and not answer.files and answer.id != board.id, custom_id
    assert "out of date" in (await ann.submit(board, {"custom_id": f"move:{here}:d"}, "d")).text
    assert "35 cards left" in (await ann.ask(5, {"custom_id": f"typed:{here}", "components": []}, board)).text
    unknown = {"id": "1", "name": "golf", "type": 1, "options": [{"name": "putt", "type": 1, "options": []}]}
    assert "did not understand" in (await ann.ask(2, unknown)).text
    assert await dump(world) == before


async def test_no_action_on_anothers_round_or_another_clubs_race_shows_or_changes_it(world):
    await world.daily(world.ann)
    card = await world.ann.slash("golf race")
    stranger = world.discord.server().member("Stranger")
    shown = await stranger.slash("golf help")
    await world.settle()
    before, samples = await dump(world), {"race_id": 2, "action": "d"}
    targeted = [
        kind for kind in ROUTER.actions.values() if fields(kind) and fields(kind)[0].name in ("round_id", "race_id")
    ]
    assert len(targeted) > 15 and card.button("Tee off")["custom_id"] == "tee:2"
    for kind in set(targeted) - {ROUTER.actions["menu"]}:
        custom_id = kind(*(samples.get(field.name, 1) for field in fields(kind))).id
        if kind.from_form:
            answer = await stranger.submit(shown, {"custom_id": custom_id}, "u")
        else:
            answer = await stranger.press_id(shown, custom_id)
        assert answer.private and not answer.files and "Ann" not in told(answer), custom_id
    assert await dump(world) == before


def test_every_action_has_a_handler_and_an_id_that_reads_back():
    assert {kind for kind in descendants(Action) if hasattr(kind, "tag")} == set(ROUTER.actions.values())
    for kind in ROUTER.actions.values():
        action = sample(kind)
        assert ROUTER.decode(action.id) == action
