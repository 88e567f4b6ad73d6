"""Any text gives each parser's value or its own refusal, and never another error."""

import re
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.locales import LANGUAGES, reader, reading
from tests.locales.extract import extracted
from tests.parsers import COMMON_PIECES, IN_EACH_LANGUAGE, IN_NO_LANGUAGE
from tests.sizes import sample_size

EXAMPLES = sample_size(20, 300)


@cache
def words_of(language):
    """Every spelling in a language's catalogue, and its names for weekdays and months."""
    with reading(language):
        messages, locale = reader().messages, reader().locale
    lists = [messages.pgettext(m.context, m.id) for m in extracted() if "typed" in (m.context or "")]
    names = [name for kind in (locale.days, locale.months) for name in kind["format"]["abbreviated"].values()]
    return [*names, *(word.strip() for spellings in lists for word in re.split("[,;]", spellings))]


def fuzz(parser, language, *vocabularies):
    piece = st.one_of(*map(st.sampled_from, (parser.pieces, *vocabularies, COMMON_PIECES)), st.text(max_size=3))

    @settings(max_examples=EXAMPLES)
    @given(st.lists(piece, max_size=9))
    def raises_only_its_refusals(pieces):
        for text in (*pieces, " ".join(pieces), "".join(pieces), " ".join(pieces[:3])):
            with suppress(*parser.refusals):
                parser.read(text)

    with reading(language):
        raises_only_its_refusals()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", IN_EACH_LANGUAGE)
def test_what_a_member_types_gives_a_value_or_a_refusal(name, language):
    fuzz(IN_EACH_LANGUAGE[name], language, words_of(language))


@pytest.mark.parametrize("name", IN_NO_LANGUAGE)
def test_any_other_text_gives_a_value_or_a_refusal(name):
    fuzz(IN_NO_LANGUAGE[name], "en")
