"""Dates and durations as people type them, and suggestions whose label comes back in place of their value."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.discord_ui.shared import durations
from bot.model.dates import read_day
from bot.model.durations import parse_duration
from bot.model.refusals.contests import AmbiguousDate, BadDuration, UnreadableDate
from tests.world import DAY, HOUR, MINUTE

TODAY = date(2026, 3, 20)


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
    ],
)
def test_ways_to_type_a_date(day, texts):
    assert {text: str(read_day(text, TODAY)) for text in texts} == dict.fromkeys(texts, day)


def test_a_date_with_no_year_may_be_across_new_year():
    assert read_day("31 Dec", date(2026, 1, 2)) == date(2025, 12, 31)
    assert read_day("2 Jan", date(2025, 12, 31)) == date(2026, 1, 2)


@pytest.mark.parametrize("text", ["03/02/2026", "2.3.2026", "3/2", "2-3-26"])
def test_a_date_that_reads_two_ways_is_not_guessed(text):
    with pytest.raises(AmbiguousDate) as refusal:
        read_day(text, TODAY)
    assert (refusal.value.first, refusal.value.second) == (date(2026, 2, 3), date(2026, 3, 2))


@pytest.mark.parametrize("text", ["", "soon", "2", "March", "March 2026", "30 Feb", "2026-13-01", "Tue 2 Mar 2026"])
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
        (7 * DAY, ["a week", "1 wk", "seven days"]),
    ],
)
def test_ways_to_type_a_duration(seconds, texts):
    assert {text: parse_duration(text) for text in texts} == dict.fromkeys(texts, seconds)


@pytest.mark.parametrize("text", ["10:00", "1 30", "1h30x", "2 months", "600s 5", "1,5", "h", "1-2h"])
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
        assert (await boss.slash("golf daily", date=text)).alt == board.alt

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
