"""The real translations: whole, true to their placeholders, and within Discord's limits on every screen."""

import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from bot import locales
from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.features.standings.views import VIEWS
from bot.discord_ui.transport import layout
from bot.model.refusals import Refusal
from tests.classes import descendants
from tests.commands.test_run_buttons import FORK
from tests.locales.extract import extracted
from tests.samples import sample
from tests.storage.make_fixture import live

FILES = sorted(locales.FOLDER.glob("*.po"))
TYPED = re.compile(r"`(/golf[^`]*|golf-solitaire[^`]*)`")


def placeholders(text):
    return {(name, form, conversion) for _, name, form, conversion in Formatter().parse(text) if name is not None}


def forms(text):
    return (text,) if isinstance(text, str) else text


def faults(catalogue):
    """What is missing from a translation, stale in it, or untrue to the English."""
    wanted = {(forms(message.id), message.context) for message in extracted() if message.id}
    found = {(forms(message.id), message.context): message for message in catalogue if message.id}
    yield from (f"missing: {english[0]}" for english, _ in wanted - found.keys())
    yield from (f"stale: {english[0]}" for english, _ in found.keys() - wanted)
    for (english, _), message in found.items():
        for text in forms(message.string):
            if not text or message.fuzzy:
                yield f"missing: {english[0]}"
            elif placeholders(text) not in map(placeholders, english):
                yield f"placeholders: {english[0]}"
            elif set(TYPED.findall(text)) != set(TYPED.findall(english[0])):
                yield f"commands: {english[0]}"
            elif text.count("**") % 2 or text.count("`") % 2:
                yield f"markup: {english[0]}"


def catalogue_in(path):
    with path.open("rb") as file:
        return read_po(file)


def test_discords_five_locales_have_a_translation():
    found = [locales.catalogue(tag).tag for tag in ("pt-BR", "de", "es-ES", "es-419", "fr", "en-GB", "ja")]
    assert found == ["pt-br", "de", "es", "es", "fr", "en", "en"]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_translation_is_whole_and_true_to_its_placeholders(path):
    assert not list(faults(catalogue_in(path))), "run `make messages`, and fill in what is empty"


def test_each_kind_of_fault_is_found():
    catalogue = catalogue_in(FILES[0])
    del catalogue["Menu"]
    catalogue.add("Putt", "Putt")
    catalogue["Draw"].string = ""
    catalogue["Par {par}"].string = "Par {parr}"
    catalogue["Start one with `/golf tournament`."].string = "`/golf turnier`"
    assert sorted(faults(catalogue)) == [
        "commands: Start one with `/golf tournament`.",
        "missing: Draw",
        "missing: Menu",
        "placeholders: Par {par}",
        "stale: Putt",
    ]


@pytest.mark.parametrize("language", [path.stem for path in FILES])
@pytest.mark.parametrize("database_url", ["sqlite+aiosqlite:///golf.db"])
@pytest.mark.slow
async def test_no_screen_breaks_a_limit_or_is_cut_short(world, language, monkeypatch):
    """The stand-in fails the test at any of Discord's limits, and this at any text that was clipped to meet one."""
    buttons, clipped, clip = await live(world), [], layout._clipped

    def noting(text, limit):
        if clip(text, limit) != text:
            clipped.append(text)
        return clip(text, limit)

    monkeypatch.setattr(layout, "_clipped", noting)
    tag = locales.catalogue(language).tag
    for member in (world.ann, world.bob, world.boss):
        member.locale = {"es": "es-419", "pt_BR": "pt-BR"}.get(language, language)
    await world.boss.slash("golf-admin setup", language=tag)
    await world.tick(5)
    for look in ("text_only:1", "text_only:0", "plain_board:1", "plain_board:0"):
        await world.bob.press_id(await world.bob.slash("golf help"), f"settings:{look}")
        for name in ("hole", "course", "daily", "scorecard", "stats", "settings", "menu", "train", "races", "resume"):
            await world.bob.slash(f"golf {name}")
    for view in VIEWS:
        await world.bob.slash("golf leaderboard", view=view)
    for name in ("status", "export", "unusual"):
        await world.boss.slash(f"golf-admin {name}")
    for member, custom_id, *_ in buttons:
        await member.press_id(await member.slash("golf help"), custom_id)
    chatter = world.discord.group_dm().member("Dee")
    chatter.locale = world.ann.locale
    for custom_id in ("chat:::", "chat-zone:::", "chat-save:asia_tokyo:easy:week", "chat:::"):
        await chatter.press_id(await chatter.slash("golf settings"), custom_id)
    await world.ticks(5)
    with locales.reading(tag):
        assert all(len(ROUTER.explain(sample(kind)).parts[0]) < 1000 for kind in descendants(Refusal))
    assert not clipped


@pytest.mark.parametrize("language", [path.stem for path in FILES])
def test_the_boards_controls_are_about_as_narrow_as_in_english(language):
    with locales.reading(language):
        assert sum(len(locales._(label)) for label in ("Draw", "Undo", "Hint", "Menu")) <= 20


@pytest.mark.parametrize("language", ["en-GB", "de", "es-ES", "fr", "pt-BR"])
async def test_the_lines_above_a_board_fit_a_phone(world, language):
    """In letters, by what the demo shows at 390 px. A line that wraps only sometimes would move the picture."""
    world.ann.locale = language
    world.reserve.stacked.append(FORK)
    board = await world.ann.slash("golf course")
    for _ in range(4):
        board = await world.ann.press(board, board.of_type(1)[-1]["components"][0])
        for line in board.components[0]["content"].replace("*", "").replace("\ufe0e", "").split("\n"):
            assert len(line) <= (3 + 46 if line.startswith("-# ") else 42), line
