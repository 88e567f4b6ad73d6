"""A tournament's start, typed as a duration or as a time. The world starts on Monday 2 March 2026, at noon in UTC."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.discord_ui.features.tournaments import starts
from bot.locales import LANGUAGES, reading
from tests.world import MINUTE

PARIS = ZoneInfo("Europe/Paris")
NOW = datetime(2026, 3, 2, 13, tzinfo=PARIS).timestamp()


def meant(text, language="en", now=NOW):
    with reading(language):
        return [f"{datetime.fromtimestamp(start, PARIS):%d %H:%M}" for start in starts.meant(text, now, PARIS.key)]


@pytest.mark.parametrize(
    ("language", "start", "texts"),
    [
        (
            "en",
            "02 20:00",
            ["20:00", "8pm", " 8 P.M. ", "at 20", "tonight at 8", "today 8", "Monday 8pm", "２０：００"],
        ),
        ("en", "06 20:00", ["Friday 8pm", "fri 20:00", "8pm Friday", "on Friday, at 8 pm", "Friday night at 8"]),
        (
            "en",
            "06 20:00",
            ["this friday 20h", "next Friday 20.00", "6 March 20:00", "8pm March 6", "2026-03-06 20:00"],
        ),
        ("en", "03 19:30", ["tomorrow 19:30", "Tomorrow at 7:30pm", "19:30 tomorrow", "tomorrow evening 7:30"]),
        ("en", "03 08:30", ["08:30", "8:30am", "tomorrow morning at 8:30", "<t:1772523000:F>"]),
        ("en", "07 00:00", ["Friday midnight", "Friday 12 at night", "friday night 00:00"]),
        ("en", "03 01:00", ["tonight at 1", "Monday night at 1", "1am"]),
        ("en", "03 12:00", ["noon", "tomorrow at noon", "every Tuesday 12pm"]),
        ("es", "07 00:00", ["viernes a las 12 de la noche", "el viernes a medianoche"]),
        ("fr", "03 12:00", ["demain midi", "chaque mardi à midi"]),
        ("fr", "03 01:00", ["12 heures", "dans 12 heures"]),
        ("en", "09 10:00", ["Monday 10:00", "next monday 10am"]),
        ("en", "02 14:30", ["90", "1:30", "1h30", "1.5h", "in 90 minutes"]),
        ("en", "03 09:00", ["20h", "20 hours"]),
        (
            "de",
            "06 20:00",
            ["Freitag 20 Uhr", "am Freitag um 20:00 Uhr", "Fr. 20h", "Freitag abends um 8", "Friday 8pm"],
        ),
        ("de", "03 19:30", ["morgen 19:30", "morgen um 19 Uhr 30", "morgen 19.30 Uhr", "3.3. 19:30"]),
        ("de", "02 20:00", ["20 Uhr", "heute Abend um 8", "um 20h"]),
        ("es", "06 20:00", ["viernes 20:00", "el viernes a las 8 de la tarde", "viernes 8 p. m."]),
        ("es", "03 09:30", ["mañana a las 9:30 de la mañana", "manana 09:30", "mañana 9:30 a. m."]),
        ("fr", "06 20:30", ["vendredi 20h30", "vendredi à 20 h 30", "ven. 20:30", "vendredi soir 8h30"]),
        ("fr", "02 20:00", ["à 20h", "ce soir à 8 heures", "aujourd'hui 20h"]),
        ("fr", "02 15:00", ["2h", "dans 2 heures", "120"]),
        ("pt-br", "06 20:00", ["sexta às 20h", "sexta-feira 20:00", "na sexta às 8 da noite"]),
        ("pt-br", "03 19:30", ["amanhã 19h30", "amanha as 19h30min"]),
    ],
)
def test_ways_to_say_a_start(language, start, texts):
    assert {text: meant(text, language) for text in texts} == {text: [start] for text in texts}


@pytest.mark.parametrize(
    ("language", "text", "readings"),
    [
        ("en", "Friday 8", ["06 08:00", "06 20:00"]),
        ("en", "8:30", ["02 20:30", "02 21:30", "03 08:30"]),
        ("en", "10:00", ["02 23:00", "03 10:00"]),
        ("de", "20.30", ["02 13:20", "02 20:30"]),
        ("fr", "20 heures", ["02 20:00", "03 09:00"]),
        ("es", "21 horas", ["02 21:00", "03 10:00"]),
        ("pt-br", "meio-dia", ["03 01:00", "03 12:00"]),
        ("fr", "20h30", ["02 20:30", "03 09:30"]),
    ],
)
def test_what_could_be_either_has_each_reading(language, text, readings):
    assert meant(text, language) == readings


@pytest.mark.parametrize(
    "text",
    [
        "",
        "4",
        "Friday",
        "13:02",
        "today 10:00",
        "yesterday 20:00",
        "25:00",
        "20:61",
        "13am",
        "Friday 8pm (EST)",
        "8d",
        "20 March 20:00",
    ],
)
def test_a_start_that_is_unreadable_or_out_of_range_has_no_reading(text):
    assert not meant(text)


def test_a_time_keeps_to_the_clubs_clock_across_a_change_to_summer_time():
    saturday = datetime(2026, 3, 28, 21, tzinfo=PARIS).timestamp()
    assert [meant(text, now=saturday) for text in ("20:00", "Sunday 02:30")] == [["29 20:00"], ["29 03:30"]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_suggestions_label_means_what_its_value_does(language):
    for days in range(1, 8):
        with reading(language):
            (label, value), *_others = starts.suggestions(f"2026-03-{2 + days:02} 09:30", NOW, PARIS.key)
        assert meant(label, language) == meant(value, language) == [f"{2 + days:02} 09:30"], label


async def test_a_time_is_read_in_the_zone_that_was_just_set_and_shown_in_each_readers_own(world):
    await world.boss.slash("golf-admin setup", timezone="Paris")
    start = f"{datetime(2026, 3, 6, 20, tzinfo=PARIS).timestamp():.0f}"
    assert (await world.ann.suggestions("golf tournament", "starts_in", "fri 8pm")) == [f"<t:{start}:f>"]
    card = await world.ann.slash("golf tournament", starts_in="Friday 8pm")
    assert not card.private and f"<t:{start}:F>** (<t:{start}:R>)" in card.text


@pytest.mark.both_databases
async def test_an_ambiguous_start_is_asked_about_and_keeps_the_other_options(world):
    ann = world.ann
    asked = await ann.slash("golf tournament", starts_in="Friday 8", name="Spring *Cup*", rounds=2)
    assert asked.private and "none here yet" in (await ann.slash("golf races")).text
    assert "no such tournament" in (await world.bob.press_id(asked, "cup-join:1")).text
    morning, evening = asked.tagged("cup-when")
    assert "out of date" in (await world.bob.press(asked, evening)).text
    await world.restart()
    card = await ann.press(asked, evening)
    assert not card.private and r"Spring \*Cup\*" in card.text and "2 rounds" in card.text
    again = await ann.press(asked, morning)
    await world.tick(20 * MINUTE)
    [(start,)] = await world.sql("SELECT starts_at FROM tournaments")
    assert again.private and re.findall(r"<t:(\d+):f>", asked.text)[1] == f"{start:.0f}"


async def test_a_question_that_is_not_answered_leaves_nothing_behind(world):
    asked = await world.ann.slash("golf tournament", starts_in="Friday 8", name="Cup")
    await world.tick(15 * MINUTE)
    assert not await world.sql("SELECT * FROM tournaments")
    assert "out of date" in (await world.ann.tap(asked, "cup-when")).text
