"""Dates and durations as people type them, and suggestions whose label comes back in place of their value."""

from datetime import date, datetime, timedelta

import pytest
from babel.dates import format_timedelta, get_relative_name
from hypothesis import given
from hypothesis import strategies as st

from bot.discord_ui.shared import durations
from bot.locales import LANGUAGES, reader, reading, typed
from bot.model.calendar import day_at
from bot.model.dates import read_day, read_period
from bot.model.durations import parse_duration
from bot.model.refusals.contests import AmbiguousDate, BadDuration, UnreadableDate
from tests.world import DAY, HOUR, MINUTE


def on(day):
    return day_at([], datetime.fromisoformat(f"{day} 12:00Z").timestamp())


TODAY = on("2026-03-20")


async def labels(asker, name, option, typed, **others):
    answer = await asker.ask(4, asker.command(name, {option: typed, **others}, focused=option))
    return [choice["name"] for choice in answer["choices"]]


@pytest.mark.parametrize(
    ("day", "texts"),
    [
        ("2026-03-02", ["2026-3-2", "2026/03/02", "2026.3.2", "20260302", "２０２６年３月２日", "2026 Mar 2"]),
        ("2026-03-02", ["2 Mar", "mar 2", "2mar", "2. März (2026-03-02)", "the 2nd of March", "March 2nd, 2026"]),
        ("2026-03-02", ["Mon 2 Mar 2026", "02-Mar-26", "26-03-02", "Yesterday, Mon 2 Mar 2026 (2026-03-02)"]),
        ("2026-03-13", ["13/03/2026", "3/13/2026", "13.3.", "3/13", "13/03/26"]),
        ("2026-03-03", ["3/3", "03/03/2026"]),
        ("2026-03-19", [" Yesterday ", "thurs"]),
        ("2026-03-20", ["today", "Friday"]),
        ("2026-03-21", ["tomorrow", "21 Mar"]),
        ("2025-09-01", ["1 Sept"]),
        ("2026-03-18", ["2 days ago", "two days ago", "last Wed", "<t:1773835200:D>", " <t:1773835200> "]),
        ("2026-03-13", ["last Friday", "a week ago", "on Friday 13 March"]),
        ("2026-03-22", ["next Sunday", "this sunday", "in 2 days", "the day after tomorrow"]),
        ("2026-03-27", ["next Friday", "in 1 week"]),
    ],
)
def test_ways_to_type_a_date(day, texts):
    assert {text: str(read_day(text, TODAY)) for text in texts} == dict.fromkeys(texts, day)


def test_a_date_with_no_year_may_be_across_new_year():
    assert read_day("31 Dec", on("2026-01-02")) == date(2025, 12, 31)
    assert read_day("2 Jan", on("2025-12-31")) == date(2026, 1, 2)


@pytest.mark.parametrize("text", ["03/02/2026", "2.3.2026", "3/2", "2-3-26"])
def test_a_date_that_reads_two_ways_is_not_guessed(text):
    with pytest.raises(AmbiguousDate) as refusal:
        read_day(text, TODAY)
    assert (refusal.value.first, refusal.value.second) == (date(2026, 2, 3), date(2026, 3, 2))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "soon",
        "2",
        "March",
        "March 2026",
        "30 Feb",
        "2026-13-01",
        "Tue 2 Mar 2026",
        "2 days",
        "last week",
        "in 2 days ago",
        "99999999 days ago",
        "<t:1e9>",
    ],
)
def test_what_is_no_date(text):
    with pytest.raises(UnreadableDate):
        read_day(text, TODAY)


@given(st.lists(st.sampled_from(["0", "3", "31", "0000", "9" * 30, "²", "_", "mar", "mon", "/", " "]), max_size=6))
def test_a_date_that_is_read_can_be_read_back(pieces):
    try:
        day = read_day("".join(pieces), TODAY)
    except (UnreadableDate, AmbiguousDate):
        return
    assert read_day(str(day), TODAY) == day


@pytest.mark.parametrize(
    ("seconds", "texts"),
    [
        (90 * MINUTE, ["1h30", "1 h 30", "1,5h", "1:30", "1 hour and 30 minutes", "1 hr, 30 mins.", "1½ hours"]),
        (90 * MINUTE, ["an hour and a half", "one and a half hours", "1h & 30m", "1,500h", "5400s"]),
        (30 * MINUTE, ["half an hour", ".5h", "½ h", "0:30", "30-minute"]),
        (1500 * MINUTE, ["1,500 minutes", "1.500 min", "1 day 1"]),
        (36 * HOUR, ["1d12", "1d,12h", "a day and a half"]),
        (20 * MINUTE, ["in 20 minutes", "for 20m", "20 min from now"]),
        (7 * DAY, ["a week", "1 wk", "seven days"]),
    ],
)
def test_ways_to_type_a_duration(seconds, texts):
    assert {text: parse_duration(text) for text in texts} == dict.fromkeys(texts, seconds)


@pytest.mark.parametrize(
    "text", ["10:00", "1 30", "1h30x", "2 months", "600s 5", "1,5", "h", "1-2h", "in", "20 minutes ago"]
)
def test_what_is_no_duration(text):
    with pytest.raises(BadDuration):
        parse_duration(text)


@pytest.mark.both_databases
async def test_the_daily_and_void_take_the_same_dates_and_their_own_labels(world):
    ann, boss = world.ann, world.boss
    board = await ann.slash("golf daily")
    await world.finish(ann, board)
    await world.tick(DAY)
    for text in ("2 Mar", *await labels(boss, "golf daily", "date", "")):
        assert board.alt.endswith((await boss.slash("golf daily", date=text)).alt)

    [label] = await labels(boss, "golf-admin void", "result", "", member=ann)
    assert "Voided" in (await boss.slash("golf-admin void", member=ann, result=label)).text
    assert "Restored" in (await boss.slash("golf-admin unvoid", member=ann, result="2026/3/2")).text

    both = "ambiguous. Give `2026-02-03` for Tue 3 Feb 2026, or `2026-03-02` for Mon 2 Mar 2026."
    assert both in (await ann.slash("golf daily", date="03/02")).text
    assert both in (await boss.slash("golf-admin void", member=ann, result="03/02")).text


async def test_a_race_takes_a_typed_duration_or_a_label_in_any_language(world, monkeypatch):
    [in_english] = await labels(world.ann, "golf race", "duration", "1001")
    for text in ("1h30", in_english):
        await world.ann.slash("golf race", duration=text)
    monkeypatch.setattr(durations, "duration_label", lambda span: f"{span.number} {span.unit.name[::-1]}")
    await world.ann.slash("golf race", duration=(await labels(world.ann, "golf race", "duration", "45"))[1])
    closing = await world.sql("SELECT closes_at FROM contests ORDER BY id")
    assert [moment - world.clock() for (moment,) in closing] == [90 * MINUTE, 1001 * MINUTE, 45 * HOUR]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_relative_date_and_time_that_cldr_writes_is_read(language):
    with reading(language):
        locale = reader().locale

        def days_off(text):
            return (read_day(typed.day(text), TODAY) - TODAY.date).days

        for days in (-14, -7, -3, -1, 1, 3, 7, 14):
            assert days_off(format_timedelta(timedelta(days), add_direction=True, locale=locale)) == days
        for days in range(-2, 3):
            if name := get_relative_name("day", days, locale=locale):
                assert days_off(name) == days
        for ahead, weekday in enumerate(("sat", "sun", "mon", "tue", "wed", "thu"), 1):
            assert [days_off(get_relative_name(weekday, way, locale=locale)) for way in (-1, 1)] == [ahead - 7, ahead]
        assert days_off(get_relative_name("sun", 0, locale=locale)) == 2
        for seconds in (20 * MINUTE, HOUR, 3 * DAY, 7 * DAY):
            assert durations.seconds_in(format_timedelta(seconds, add_direction=True, locale=locale), 0) == seconds
        names = [get_relative_name(unit, way, locale=locale) for unit in ("week", "month", "year") for way in (-1, 0)]
        assert [" ".join(map(str, read_period(typed.day(name), TODAY))) for name in names] == [
            *("2026-03-09 2026-03-15", "2026-03-16 2026-03-22", "2026-02-01 2026-02-28"),
            *("2026-03-01 2026-03-31", "2025-01-01 2025-12-31", "2026-01-01 2026-12-31"),
        ]


@pytest.mark.parametrize(
    ("language", "day", "texts"),
    [
        (
            "de",
            "2026-03-18",
            ["vor zwei Tagen", "letzter Mittwoch", "am vergangenen Mi.", "2 days ago", "<t:1773835200:d>"],
        ),
        ("es", "2026-03-24", ["el martes que viene", "próximo mar", "en 4 días"]),
        ("es", "2025-08-02", ["2 ago"]),
        ("fr", "2026-03-18", ["il y a 2j", "mercredi passé", "mer. dernier"]),
        ("pt-br", "2026-03-18", ["2 dias atrás", "na quarta passada", "em 18 de março", "dia 18/3"]),
    ],
)
def test_other_ways_that_a_language_has_to_name_a_day(language, day, texts):
    with reading(language):
        assert {text: str(read_day(typed.day(text), TODAY)) for text in texts} == dict.fromkeys(texts, day)


async def test_this_with_a_weekday_that_has_passed_offers_both_days(world):
    await world.tick(DAY)
    assert "ambiguous. Give `2026-03-02`" in (await world.ann.slash("golf daily", date="this Monday")).text
    assert await world.boss.suggestions("golf-admin excuse", "date", "this Monday") == ["2026-03-02", "2026-03-09"]


async def test_every_option_that_takes_a_date_suggests_and_reads_a_relative_one(world):
    ann, boss = world.ann, world.boss
    await world.daily(ann)
    await world.tick(2 * DAY)
    for boss.locale, text in (("de", "vor 2 Tagen"), ("en-GB", "last monday"), ("en-GB", "<t:1772452800:F>")):
        for name, option in (("golf daily", "date"), ("golf leaderboard", "date"), ("golf-admin export", "period")):
            assert await boss.suggestions(name, option, text) == ["2026-03-02"]
        for name in ("golf-admin void", "golf-admin watch"):
            assert await boss.suggestions(name, "result", text, member=ann) == ["#1"]
        assert "Ann" in (await boss.slash("golf leaderboard", date=text)).text
        assert b"Ann" in (await boss.slash("golf-admin export", period=text)).file
    assert b"Ann" not in (await boss.slash("golf-admin export", period="yesterday")).file
    assert await boss.suggestions("golf-admin export", "period", "this month") == ["2026-03"]
    assert await boss.suggestions("golf-admin excuse", "date", "in 3 weeks") == ["2026-03-25"]
    [label] = await labels(boss, "golf-admin export", "period", "2 days ago")
    assert b"Ann" in (await boss.slash("golf-admin export", period=label)).file


async def test_discords_markup_for_a_moment_is_read_on_the_clubs_clock(world):
    boss, moment = world.boss, f"<t:{world.clock() + 5.5 * HOUR:.0f}:t>"  # 02:30 tomorrow in Tokyo
    assert "02:30" in (await boss.slash("golf-admin setup", timezone="Tokyo", channel=world.club, time=moment)).text
    assert await boss.suggestions("golf race", "duration", moment) == [moment]
    await boss.slash("golf race", duration=moment)
    assert await world.sql("SELECT closes_at FROM contests WHERE kind = 'race'") == [(world.clock() + 5.5 * HOUR,)]
    assert moment.replace(":t>", ":R>") in (await boss.slash("golf tournament", starts_in=moment)).text
    await world.tick(DAY)
    assert await boss.suggestions("golf-admin excuse", "date", moment) == ["2026-03-03"]
    assert "from 5 minutes to 7 days" in (await boss.slash("golf race", duration=moment)).text


@pytest.mark.parametrize("text", ["0001-01-01", "9999-12-31", "<t:99999999999>", "700000 days ago"])
async def test_a_date_at_either_end_of_the_calendar_breaks_no_command(world, text):
    boss = world.boss
    await world.daily(world.ann)
    answers = [await boss.slash("golf leaderboard", view=view, date=text) for view in ("today", "week", "month")]
    for name, option in (("golf daily", "date"), ("golf-admin excuse", "date"), ("golf-admin export", "period")):
        await boss.suggestions(name, option, text)
        answers.append(await boss.slash(name, **{option: text}))
    assert not [answer.text for answer in answers if "went wrong" in answer.text]
