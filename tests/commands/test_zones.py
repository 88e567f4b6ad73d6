"""Time zones as people name them, and the menu for a place that is not known."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest

from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.features.admin.setting_up import ZONES
from bot.discord_ui.shared import zone_picker
from bot.model.calendar import tzinfo_of
from bot.services.clubs.zones import _places, every_clock, find_zone, suggest_zones, zones_meant
from tests.world import DAY


@pytest.mark.parametrize(
    ("zone", "texts"),
    [
        ("Europe/Zurich", ["Zürich", "ZURICH", "europe/zürich", "Switzerland", "Zurich, Switzerland"]),
        ("Europe/Istanbul", ["Istanbul", "İSTANBUL", "Türkiye"]),
        ("America/Argentina/Buenos_Aires", ["buenos aires", "Argentina"]),
        ("America/Sao_Paulo", ["São Paulo", "sao-paulo"]),
        ("America/St_Johns", ["St. John's", "Saint Johns"]),
        ("America/New_York", ["new york", "America / New York"]),
        ("Asia/Kolkata", ["India"]),
        ("Europe/Berlin", ["Germany"]),
        ("Europe/London", ["UK", "the United Kingdom", "Scotland"]),
        ("America/Los_Angeles", ["PST", "pdt", "Pacific Time", "pacific daylight time"]),
        ("America/New_York", ["EDT", "Eastern Time"]),
        ("Europe/Paris", ["CEST", "Central European Time"]),
        ("Asia/Kolkata", ["India Standard Time"]),
        ("CET", ["cet"]),
        (None, ["CST", "IST", "BST", "AEST", "PT", "Mountain Standard Time"]),
        ("US/Pacific", ["us/pacific"]),
        ("UTC+2", ["UTC+2", "gmt +2", "+02:00", "+0200", "ＵＴＣ＋２", "(UTC+2)"]),
        ("UTC-3", ["GMT-3", "UTC−3", "-3h"]),
        ("UTC+5:30", ["UTC+5:30", "+530", "GMT+5.5", "utc+5.30"]),
        ("UTC+5:45", ["UTC+05:45", "+5,75"]),
        ("UTC+10", ["+10", "+1000"]),
        ("UTC", ["utc", "GMT+0", "UTC-00:00"]),
        (None, ["Mumbai", "United States", "Australia", "Paris, Texas", "UTC+15", "GMT-13", "+5:20", "", "?"]),
    ],
)
def test_ways_to_name_a_zone(zone, texts):
    assert {text: find_zone(text) for text in texts} == dict.fromkeys(texts, zone)


def test_every_zone_of_the_database_keeps_its_time_when_its_label_comes_back():
    moment = datetime(2026, 7, 1, tzinfo=UTC)
    for zone in available_timezones() - {"localtime", "Factory"}:
        label = zone_picker.label(zone)
        assert "Etc/" not in label
        assert (
            moment.astimezone(tzinfo_of(find_zone(label))).utcoffset() == moment.astimezone(ZoneInfo(zone)).utcoffset()
        )


def test_suggestions_lead_with_what_was_meant():
    assert [suggest_zones(text)[0] for text in ("zür", "gmt+2", "india")] == ["Europe/Zurich", "UTC+2", "Asia/Kolkata"]
    assert {"Australia/Perth", "Australia/Sydney"} <= set(suggest_zones("Australia")[:25])


@pytest.mark.parametrize("month", [1, 7])
def test_the_menu_has_every_offset_that_a_place_keeps_and_each_option_is_its_own_zone(month):
    moment = datetime(2026, month, 15, tzinfo=UTC)
    clocks = every_clock(moment.timestamp())
    places = [zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")]
    offered = {local.utcoffset() for _, local in clocks}
    assert offered == {moment.astimezone(ZoneInfo(zone)).utcoffset() for zone in places}
    assert timedelta(hours=5, minutes=45) in offered

    menus = [ZONES.places_at(moment.timestamp(), hour)[2] for hour in range(24)]
    assert max(len(menu.options) for menu in menus) <= 25
    picked = [find_zone(ROUTER.decode(option.action.id).city) for menu in menus for option in menu.options]
    assert sorted(picked) == sorted(zone for zone, _ in clocks)


@pytest.mark.parametrize(
    ("typed", "shown", "midnight"),
    [
        ("GMT+2", "UTC+2", "22:00"),
        ("Etc/GMT-2", "UTC+2", "22:00"),
        ("UTC-3:30", "UTC-3:30", "03:30"),
        ("est", "EST", "05:00"),
    ],
)
async def test_an_offset_is_shown_as_meant_and_says_that_it_ignores_summer_time(world, typed, shown, midnight):
    saved = await world.boss.slash("golf-admin setup", timezone=typed)
    assert f"**From then on:** Standard rules · `{shown}`" in saved.text
    assert f"`{shown}` ignores summer time" in saved.text and "Etc/" not in saved.text
    world.clock.set(f"2026-07-01 {midnight}Z")
    assert f"starts <t:{world.clock() + DAY:.0f}:f>" in (await world.boss.slash("golf-admin status")).text


async def test_an_unknown_place_is_chosen_by_its_time_with_the_other_options(world):
    boss = world.boss
    menu = await boss.slash("golf-admin setup", timezone="Mumbai", rules="easy", channel=world.club, announce=True)
    assert menu.private and "What time is it there" in menu.text and len(menu.of_type(3)) == 1
    assert "other options were saved" in menu.text and await world.sql("SELECT zone FROM schedules") == [("UTC",)]
    menu = await boss.pick(menu, "17:00–17:59")
    assert {"17:30 · Kolkata", "17:45 · Kathmandu"} <= set(menu.options) and "13:00 · Paris" not in menu.options
    assert "Manage Server" in (await world.ann.pick(menu, "17:30 · Kolkata")).text

    saved = await boss.pick(menu, "17:30 · Kolkata")
    assert saved.id == menu.id and "`Asia/Kolkata`" in saved.text and "summer time" not in saved.text
    status = (await boss.slash("golf-admin status")).text
    assert "(Mon 2 Mar 2026): Standard rules · `UTC`" in status
    assert "**From then on:** Easy rules · `Asia/Kolkata`" in status and f"In <#{world.club.channel_id}>" in status


async def test_a_reminders_zone_is_typed_or_else_found_by_its_time(world):
    ann = world.ann
    page = await ann.press_id(await ann.slash("golf settings"), "remind")
    form = await ann.press(page, "Time zone")
    assert "`Asia/Tokyo` time" in (await ann.submit(page, form, " japan ")).text
    places = await ann.pick(await ann.submit(page, form, "Munich"), "13:00–13:59")
    assert "`Europe/Paris` time" in (await ann.pick(places, "13:00 · Paris")).text
    assert "out of date" in (await ann.press_id(page, "remind-places:24")).text


async def test_bad_options_are_refused_before_the_menu_and_in_a_pick(world):
    refused = await world.boss.slash("golf-admin setup", timezone="Mumbai", announce=True)
    assert "Give a `channel`" in refused.text
    assert (await world.boss.press_id(refused, "zone:nowhere")).options and not await world.sql(
        "SELECT * FROM schedules"
    )


@pytest.mark.parametrize(
    ("locale", "typed", "zone"),
    [
        ("en-US", "Pacific Time", "America/Los_Angeles"),
        ("de", "PST", "America/Los_Angeles"),
        ("de", "MEZ", "Europe/Paris"),
        ("de", "mitteleuropäische Sommerzeit", "Europe/Paris"),
        ("es-ES", "hora del Pacifico", "America/Los_Angeles"),
        ("es-ES", "EET", "EET"),
        ("fr", "heure d'Europe centrale", "Europe/Paris"),
        ("pt-BR", "Horário de Brasília", "America/Sao_Paulo"),
        ("pt-BR", "BRT", "America/Sao_Paulo"),
    ],
)
async def test_a_clocks_name_is_suggested_and_saved(world, locale, typed, zone):
    world.boss.locale = locale
    assert (await world.boss.suggestions("golf-admin setup", "timezone", typed))[0] == zone
    assert f"`{zone}`" in (await world.boss.slash("golf-admin setup", timezone=typed)).text


async def test_an_ambiguous_name_saves_nothing_and_offers_its_meanings(world):
    boss = world.boss
    menu = await boss.slash("golf-admin setup", timezone="IST")
    assert "more than one time zone" in menu.text and not await world.sql("SELECT * FROM schedules")
    assert menu.options == ["12:00 · Dublin", "14:00 · Jerusalem", "17:30 · Kolkata"]
    assert "`Asia/Kolkata`" in (await boss.pick(menu, "17:30 · Kolkata")).text
    assert {"America/Chicago", "Asia/Shanghai"} <= set(
        (await boss.suggestions("golf-admin setup", "timezone", "CST"))[:5]
    )

    dee = world.discord.group_dm().member("Dee")
    page = await dee.slash("golf settings")
    menu = await dee.submit(page, await dee.press_id(page, "chat-zone:::"), "Australia")
    assert (
        "more than one time zone" in menu.text and "Australia/Sydney" in (await dee.pick(menu, "23:00 · Sydney")).text
    )


def test_each_meaning_of_an_ambiguous_name_can_be_picked():
    for name in _places():
        if len(meant := zones_meant(name)) > 1:
            _text, menu, _buttons = ZONES.question(0, name)
            assert {find_zone(ROUTER.decode(option.action.id).city) for option in menu.options} == set(meant)


def test_a_country_with_several_clocks_is_offered_by_its_largest_cities():
    assert "America/Sao_Paulo" in zones_meant("Brazil") and "America/New_York" in zones_meant("USA")
