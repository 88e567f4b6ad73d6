"""Every place where a member can type has a limit, which the bot states and enforces."""

from bot.discord_ui.shared import durations
from bot.discord_ui.transport.layout import MAX_TYPED
from tests.standin.checks import walk
from tests.world import round_id

STRING, USER, TEXT_INPUT = 3, 6, 4


def text_options(world):
    """Each option that takes free text, with its command's name and the other options that the command needs."""
    for group in world.discord.commands:
        for command in group.get("options", ()):
            options = command.get("options", ())
            needed = {option["name"]: world.ann for option in options if option["required"] and option["type"] == USER}
            for option in options:
                if option["type"] == STRING and not option.get("choices"):
                    yield f"{group['name']} {command['name']}", option, needed


async def test_every_text_option_states_a_limit_and_refuses_one_character_more(world):
    found = list(text_options(world))
    assert len(found) >= 13
    for name, option, needed in found:
        limit = option.get("max_length")
        assert limit and limit <= 100, f"{name} {option['name']} has no limit: annotate it with slash.Text"
        assert limit == 100 or not option.get("autocomplete"), "a suggestion's label may have 100 characters"
        fits, too_long = [
            await world.boss.slash(name, **needed, **{option["name"]: "x" * n}) for n in (limit, limit + 1)
        ]
        assert "too long" not in fits.text
        assert too_long.private and f"Keep it to {limit} characters" in too_long.text


async def test_long_text_reaches_no_parser_from_a_command_or_its_autocomplete(world, monkeypatch):
    read = []
    monkeypatch.setattr(durations.typed, "duration", lambda text: read.append(text) or text)
    world.ann.locale = "de"
    assert "höchstens 100 Zeichen" in (await world.ann.slash("golf race", duration="1" * 6000)).text
    assert await world.ann.suggestions("golf race", "duration", "1" * 6000) == []
    await world.ann.slash("golf race", duration="1h")
    assert read == ["1h"]


async def test_a_form_states_its_limit_and_plays_none_of_a_longer_text(world):
    board = await world.ann.slash("golf hole")
    form = await world.ann.press_id(board, f"type:{round_id(board)}:1:0")
    assert [field["max_length"] for field in walk(form["components"]) if field["type"] == TEXT_INPUT] == [MAX_TYPED]
    refused = await world.ann.submit(board, form, "d".ljust(MAX_TYPED + 1))
    assert f"Keep it to {MAX_TYPED} characters" in refused.text and (await world.hole(board)).log == ""
    assert (await world.hole(await world.ann.submit(board, form, "d".ljust(MAX_TYPED)))).log == "d"
