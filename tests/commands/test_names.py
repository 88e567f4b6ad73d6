"""Members' names, whatever they are made of."""

import pytest

from bot.discord_ui.transport.text import one_line, plain, spoken
from tests.commands.standings import table_rows
from tests.standin.messages import not_text
from tests.storage.make_fixture import live

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800\u2800", "\uffa0 \u115f\u1160", "\u200d", "\u034f\ufe0f", "\u17b5", "\U000e0067", ""]
)
def test_an_invisible_name_gets_a_stand_in(name):
    assert one_line(name) == "(invisible)"


@pytest.mark.parametrize("name", ["민수", "⠁⠝⠝", "Zoe\u0308", "می\u200cخواهم", "👩🏽\u200d🚀", "1\ufe0f\u20e3", "."])
def test_a_visible_name_is_left_alone(name):
    assert one_line(name) == name


@pytest.mark.parametrize("emoji", [SCOTLAND, "🇳🇿", "👩🏽\u200d🚀"])
def test_a_cut_never_splits_an_emoji(emoji):
    assert one_line(f"Ann{emoji}{emoji}", 4) == f"Ann{emoji}"
    assert one_line(f"Ann{emoji}", 3) == "Ann"


def test_blanks_and_stray_controls_are_dropped():
    assert one_line("\u3164" * 40 + "A\U000e0067n\u202en\u2800\nLee") == "Ann Lee"


async def test_a_table_shows_every_name(world):
    for name in ("\u3164", f"Mòrag {SCOTLAND}"):
        await world.daily(world.club.member(name))
    shown = {name for _, name, _ in table_rows(await world.ann.slash("golf leaderboard"))}
    assert shown == {"(invisible)", f"Mòrag {SCOTLAND}"}


@pytest.mark.parametrize(
    "name",
    [
        *("discord.gg/abc", "discord.com/invite/abc", "https://localhost", "www.example.org", "ann@example.org"),
        *("discord.⛳gg/abc", "<t:1:R>", "<#1>", "</golf hole:1>", ":smile:", "[a](b)", "# Ann", "-# Ann", "1. Ann"),
    ],
)
def test_a_name_that_a_client_would_draw_as_something_else_stays_text(name):
    assert not_text(spoken(name))
    assert not not_text(plain(name)) and not not_text(spoken(plain(name)))
    assert plain(name).replace("\\", "").replace("\u200b", "") == name


async def test_an_invite_is_no_link_as_the_name_of_a_member_or_a_tournament(world):
    world.ann.name = "discord.gg/abc"
    for card in (await world.ann.slash("golf race"), await world.bob.slash("golf tournament", name="discord.gg/abc")):
        assert "gg/abc" in card.text and "discord.gg/abc" not in not_text(card.raw_text)


@pytest.mark.slow
@pytest.mark.parametrize("text_only", [0, 1])
async def test_no_screen_makes_a_link_of_a_name(world, text_only):
    for member in (world.ann, world.bob, world.cy, world.boss):
        member.name = "discord.gg/abc"
        await member.press_id(await member.slash("golf help"), f"settings:text_only:{text_only}")
    buttons = await live(world)
    answers = [await member.press_id(await member.slash("golf help"), custom_id) for member, custom_id, *_ in buttons]
    texts = [shown.raw_text for shown in (*answers, *world.discord.messages.values()) if hasattr(shown, "raw_text")]
    assert sum("gg/abc" in text for text in texts) > 20
    assert not [text for text in texts if any("discord.gg" in found for found in not_text(text))]
