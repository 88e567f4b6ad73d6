"""Every sentence is in the catalogue, and is looked up for its reader."""

import re

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from bot import locales
from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.features.standings.views import VIEWS
from bot.engine.cards import DECK
from bot.engine.faults import Fault, Objection
from bot.locales.cards import reason
from bot.model.refusals import Refusal
from bot.storage import schema
from tests.classes import descendants
from tests.locales.extract import TEMPLATE, extracted, template
from tests.samples import sample
from tests.standin.checks import walk
from tests.storage.make_fixture import live
from tests.world import DAY

CYRILLIC = {code: code - ord("A") + ord("А") for code in range(ord("A"), ord("z") + 1) if chr(code).isalpha()}
UNTRANSLATED = re.compile(
    r"Ann|Bob|Cy|Boss Cup|Boss|Spring Cup|Los Angeles"
    r"|<t:\d+:\w>|`\w+/\w+`|`UTC`|[AJQK](?=[♠♥♦♣])|(?<=: )[AJQK0-9 ]+(?=\n|$)"
    r"|`[^`\n]*/golf[^`\n]*`|</golf[^>]*>|" + "|".join(map(re.escape, locales.LANGUAGES.values()))
)
"""Names, timestamps, zones and cities, card indices, commands, and each language's name for itself."""


def disguised(message):
    """Every letter swapped for a Cyrillic one, apart from placeholders."""
    return "".join(part if part[:1] == "{" else part.translate(CYRILLIC) for part in re.split(r"(\{\w+\})", message))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    catalogue, folder = Catalog("ru"), tmp_path_factory.mktemp("locales")
    for message in filter(lambda message: message.id, extracted()):
        if message.pluralizable:
            one, many = map(disguised, message.id)
            catalogue.add(message.id, (f"{one}¹", f"{many}²", f"{many}⁵"))
        elif message.context != "CLDR date pattern":
            catalogue.add(message.id, disguised(message.id), context=message.context)
    catalogue.fuzzy = False
    with (folder / "ru.po").open("wb") as file:
        write_po(file, catalogue)
    return folder


@pytest.fixture
def mock_russian(folder, monkeypatch):
    """A language with no Latin letters and three plural forms."""
    monkeypatch.setattr(locales, "FOLDER", folder)
    monkeypatch.setitem(locales.LANGUAGES, "ru", "Русский")
    locales.catalogue.cache_clear()
    yield
    locales.catalogue.cache_clear()


def english_in(text):
    return re.findall("[A-Za-z]+", UNTRANSLATED.sub("", text))


def every_word(answer):
    components = answer["components"] if isinstance(answer, dict) else answer.components
    holders = [held for c in walk(components) for held in (c, *c.get("options", ()), *c.get("items", ()))]
    texts = [holder.get(key) or "" for holder in holders for key in ("content", "label", "description", "placeholder")]
    return "\n".join(text for text in texts if text != "3 5 5 f")


def test_the_catalogue_lists_exactly_the_messages_in_the_source():
    assert TEMPLATE.read_text(encoding="utf-8") == template(), "run `make messages`"


@pytest.mark.parametrize("pieced", ['_(f"{n} cards")', '_("a " + noun)'])
def test_a_message_built_from_pieces_is_refused(tmp_path, pieced):
    (tmp_path / "screen.py").write_text(pieced)
    with pytest.raises(ValueError, match="py:1: write the message whole"):
        extracted(tmp_path)


async def test_no_screen_has_a_word_from_outside_the_catalogue(mock_russian, world):
    buttons, answers = await live(world), []
    for member in (world.ann, world.bob, world.boss):
        member.locale = "ru"
    async with world.ctx.db.write() as conn:  # the command offers only the real languages
        await conn.execute(schema.clubs.update().values(language="ru"))
    answers += [await world.boss.slash(f"golf-admin {name}") for name in ("status", "export")]
    answers += [
        await world.boss.slash(f"golf-admin {name}", member=world.ann) for name in ("void", "unvoid", "include")
    ]
    for member, custom_id, *_ in buttons:
        if "-places:" not in custom_id:  # cities keep their English names
            answers.append(await member.press_id(await member.slash("golf help"), custom_id))
    await world.bob.press_id(answers[0], "settings:text_only:1")
    for name in ("hole", "daily", "scorecard", "stats", "settings", "menu"):
        answers.append(await world.bob.slash(f"golf {name}"))
    answers.append(await world.bob.slash("golf leaderboard", view="week", date="2026-03-02"))
    for view in VIEWS:
        answers.append(await world.bob.slash("golf leaderboard", view=view))
    seen = len(world.discord.posts(world.club))
    await world.tick(DAY)
    await world.ticks(5)
    assert len(world.discord.posts(world.club)) > seen
    for answer in answers + world.discord.posts(world.club)[seen:]:
        assert not english_in(every_word(answer)), every_word(answer)


async def test_each_reader_gets_their_own_language_and_its_plurals(mock_russian, world):
    world.bob.locale, world.cy.locale = "ru", "ja"
    assert "35 cards left" in (await world.ann.slash("golf hole")).text
    assert "35 cards left" in (await world.cy.slash("golf hole")).text
    assert disguised("35 cards left⁵") in (await world.bob.slash("golf hole")).text
    card = await world.bob.slash("golf race", holes=3)
    assert disguised("3 holes²") in (await world.bob.tap(card, "race")).text
    assert "2 мар." in (await world.bob.slash("golf daily")).text

    [hole] = [option for option in world.discord.commands[0]["options"] if option["name"] == "hole"]
    assert hole["description_localizations"] == {"ru": disguised(hole["description"])}
    assert not hole.get("name_localizations")


@pytest.mark.parametrize("kind", sorted(descendants(Refusal), key=str))
def test_every_refusal_is_explained_from_the_catalogue(mock_russian, kind):
    with locales.reading("ru"):
        text = ROUTER.explain(sample(kind)).parts[0]
    assert text and not english_in(text)


@pytest.mark.parametrize("fault", Fault)
def test_the_engines_english_is_the_catalogues(fault):
    objection = Objection(fault, "3", DECK[4], DECK[12], 1000)
    assert reason(objection) == str(objection)
