"""Which name a picture gives a member, and how their username is stored."""

import json

import pytest

from bot.discord_ui.shared import field
from tests.commands.test_privacy import erase, tables_naming
from tests.standin import payloads


@pytest.fixture
def drawn(monkeypatch):
    """The scene of each field that is drawn."""
    scenes, draw = [], field._drawn
    monkeypatch.setattr(field, "_drawn", lambda scene, look: scenes.append(scene) or draw(scene, look))
    return scenes


def names(scene):
    return [lane.badge.name for lane in scene.lanes]


async def test_a_display_name_is_drawn_where_the_font_has_its_letters_and_otherwise_the_username(world, drawn):
    given = ("𝓐𝓷𝓷 🌸", "Chloe\u0301", "Ярослав", "山田 Taro", "🎲🎲", "\u202eBob")
    players = [world.club.member(name) for name in given]
    for member in players[1:]:
        await member.slash("golf daily")
    await world.daily(players[0])
    usernames = [member.user["username"] for member in players]
    assert names(drawn[-1]) == ["Ann", "Chloé", "Ярослав", usernames[3], usernames[4], "Bob"]
    assert [lane.badge.initial for lane in drawn[-1].lanes] == ["A", "C", "Я", "U", "U", "B"]


async def test_members_whose_names_look_alike_go_by_their_usernames(world, drawn):
    sam, other = world.club.member("Sam"), world.club.member("Sam ⛳")
    await other.slash("golf daily")
    await world.daily(sam)
    assert names(drawn[-1]) == [sam.user["username"], other.user["username"]]


@pytest.mark.both_databases
async def test_members_from_before_usernames_are_told_apart_until_they_next_press(world, drawn):
    first, second = world.club.member("山田", user_id=10_001_234), world.club.member("田中", user_id=10_005_678)
    for member in (first, second):
        await member.slash("golf daily")
    async with world.ctx.db.write() as conn:
        await conn.exec_driver_sql("UPDATE club_members SET username = ''")
    await world.daily(world.ann)
    before = drawn[-1]
    assert names(before) == ["Ann", "Player 1234", "Player 5678"]
    await first.slash("golf menu")
    await world.ann.slash("golf daily")
    assert names(drawn[-1]) == ["Ann", "user1234", "Player 5678"]
    assert [lane.badge.colour for lane in drawn[-1].lanes] == [lane.badge.colour for lane in before.lanes]


@pytest.mark.both_databases
async def test_a_username_is_kept_current_exported_and_erased(world, monkeypatch):
    ann, user = world.ann, payloads.user
    await ann.slash("golf menu")
    assert await tables_naming(world, ann.user["username"]) == set()
    await ann.slash("golf hole")
    monkeypatch.setattr(payloads, "user", lambda *who, **how: {**user(*who, **how), "username": "ann.renamed"})
    exported = json.loads((await ann.press(await ann.slash("golf privacy"), "Download")).file)
    assert [club["username"] for club in exported["clubs"]] == ["ann.renamed"]
    await erase(ann)
    assert await tables_naming(world, "ann.renamed") == set()
