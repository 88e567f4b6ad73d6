"""The real translations: whole, true to their placeholders, and within Discord's limits on every screen."""

import re
from importlib.resources import files
from itertools import product
from string import Formatter

import pytest
from babel.messages.pofile import read_po
from PIL import ImageFont

from bot import locales
from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.features.standings.views import VIEWS
from bot.discord_ui.rounds import rivals
from bot.discord_ui.transport import layout
from bot.model.members import Person
from bot.model.refusals import Refusal
from bot.model.rounds import Kind, Round
from bot.model.views import Rival
from tests.classes import descendants
from tests.locales.extract import extracted
from tests.samples import sample
from tests.screens.budgets import BOARD
from tests.screens.tour import take
from tests.standin.messages import readable
from tests.storage.make_fixture import live

FILES = sorted(locales.FOLDER.glob("*.po"))
PHONE_LINE = 302
"""The pixels that a message has on a phone that is 390 px wide."""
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


def width(text, size, weight):
    """In pixels, with a margin for fonts wider than Roboto. A suit or an emoji counts as a wide letter."""
    font = ImageFont.truetype(str(files("font_roboto") / "files" / f"Roboto-{weight}.ttf"), size)
    return 1.04 * font.getlength(re.sub("[♠♥♦♣💡🎉⛳]", "M", text))


@pytest.mark.parametrize("language", locales.LANGUAGES)
@pytest.mark.parametrize("database_url", ["sqlite+aiosqlite:///golf.db"])
async def test_a_boards_rows_and_lines_fit_a_phone(world, language):
    """A row or a line that wraps only sometimes would move the buttons or the picture."""
    visits = await take(world, "board", language)
    for board in (visit.shown for visit in visits if visit.budget is BOARD):
        for row in board.rows:
            assert sum(max(60, width(label, 14, "Medium") + 24) + 8 for label in row) - 8 <= PHONE_LINE, row
        for line in readable(board.components[0]["content"]).split("\n"):
            size, weight = 13 if line.startswith("-# ") else 16, "Bold" if line.endswith("**") else "Regular"
            assert width(line.removeprefix("-# ").replace("*", ""), size, weight) <= PHONE_LINE, line


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_who_is_ahead_fits_one_line_of_a_board(language):
    with locales.reading(language):
        daily = Round(*[None] * len(Round._fields))._replace(kind=Kind.DAILY)
        for person, lead in product((None, Person(1, "Maximiliana Montgomery", "max")), (10, 0, -10)):
            line = rivals.standing(Rival(person, 20, None), daily, lead)
            assert width(line, 16, "Regular") <= PHONE_LINE, line


def test_zero_takes_the_plural_in_brazil():
    with locales.reading("pt-BR"):
        assert [locales.ngettext("{n} day", "{n} days", count) for count in range(3)] == ["0 dias", "1 dia", "2 dias"]
