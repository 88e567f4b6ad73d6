"""Whose language each message is in."""

import pytest

from bot.discord_ui.features.races.actions import Refresh
from bot.locales import _, reading
from bot.model.members import Player
from bot.services.contests.races import hosting
from bot.services.contests.races.race import Terms
from tests.commands.cups import Cup
from tests.commands.standings import told
from tests.commands.test_races import run
from tests.world import DAY, HOUR


def said(language, message, **values):
    with reading(language):
        return _(message, **values)


async def test_a_setting_overrides_discords_language_until_it_is_taken_off(world):
    ann = world.ann
    ann.locale = "de"
    page = await ann.slash("golf settings")
    assert said("de", "Settings") in page.text
    page = await ann.pick(page, "Français")
    assert said("fr", "Settings") in page.text and said("fr", "Draw") in (await ann.slash("golf hole")).labels
    assert "Draw" in (await world.bob.slash("golf hole")).labels
    page = await ann.pick(page, "English")
    assert "Settings" in page.text and "Draw" in (await ann.in_dm.slash("golf hole")).labels
    assert said("de", "Settings") in (await ann.pick(page, "Same language as Discord")).text
    assert (
        said("de", "That button is out of date. `/golf menu` takes you back in.")
        in (await ann.press_id(page, "language:xx")).text
    )


async def test_too_fast_is_said_in_the_language_that_a_member_chose(world):
    await world.restart(rate_limit=5)
    ann, bob = world.ann, world.bob
    ann.locale = bob.locale = "de"

    async def too_fast(member):
        return [await member.slash("golf help") for _ in range(6)][-1].text

    page = await ann.pick(await ann.slash("golf settings"), "Français")
    limit = "Easy there! The limit is {limit} commands or presses in {seconds} seconds. Wait a moment, then carry on."
    french, german = (said(language, limit, limit=5, seconds=10) for language in ("fr", "de"))
    assert (await too_fast(ann), await too_fast(bob)) == (french, german)
    await world.tick(10)
    await ann.pick(page, said("fr", "Same language as Discord"))
    assert await too_fast(ann) == german


async def test_public_messages_follow_the_club_whoever_presses(world):
    ann, bob = world.ann, world.bob
    ann.locale = "de"
    await world.boss.slash("golf-admin setup", channel=world.club, language="fr")
    await world.tick()
    [card] = world.discord.posts(world.club)
    board = await ann.press(card, said("fr", "Play"))
    assert board.private and said("de", "Draw") in board.labels

    public = await ann.press(await ann.slash("golf hole", public=True), said("fr", "Draw"))
    assert not public.private and said("fr", "Draw") in public.labels and said("fr", "King") in public.alt
    await ann.press(await ann.slash("golf together"), said("fr", "Draw"))
    await ann.slash("golf resume")
    for view in ("today", "last-month", "champions"):
        await ann.slash("golf leaderboard", view=view, public=True)
    race = await ann.slash("golf race", opponent=bob)
    await ann.press_id(race, Refresh(int(race.tagged("tee")[0]["custom_id"].split(":")[1])).id)
    await ann.slash("golf tournament")
    await bob.press(await world.daily(bob), "Share")
    await bob.press(await world.finish(bob, await bob.slash("golf hole")), "Post")
    await world.ticks(DAY + HOUR)
    labels = {label for shown in world.discord.history if not shown.private for label in shown.labels}
    wordings = ("Play", "Play today's", "Tables", "Draw", "Refresh", "Join", "Compare", "Tee off", "Month")
    for message in wordings:
        assert said("fr", message) in labels and not {message, said("de", message)} - {said("fr", message)} & labels


async def test_the_days_card_changes_with_the_clubs_language(world):
    await world.boss.slash("golf-admin setup", channel=world.club)
    await world.tick()
    assert "Español" in (await world.boss.slash("golf-admin setup", language="es")).text
    await world.tick(5)
    [card] = world.discord.posts(world.club)
    assert said("es", "Play") in card.labels


async def test_announcements_are_in_the_clubs_language_and_private_boards_in_the_players(world):
    duel, cup = await world.ann.slash("golf race", opponent=world.bob), await Cup.start(world, world.ann, world.bob)
    await run(world, world.ann, duel)
    await cup.play(world.ann)
    await world.boss.slash("golf-admin setup", language="pt-br")
    await run(world, world.bob, duel, "worst")
    await world.ticks(5)
    assert said("pt-br", "Rematch") in world.discord.posts(world.club)[-1].labels


async def test_a_chat_sets_its_language_beside_its_zone_and_is_told(world):
    dee = world.discord.group_dm().member("Dee")
    page = await dee.pick(await dee.slash("golf settings"), "This chat's daily")
    post = await dee.pick(page, "Deutsch")
    assert not post.private and said("de", "Play today's") in post.labels and "Dee" in post.text
    assert (await dee.pick(page, "Deutsch")).private, "a second press tells nobody"
    assert said("de", "Tee off") in (await dee.slash("golf race")).labels


async def test_a_reminder_is_in_the_last_language_that_its_member_used(world):
    ann = world.ann
    await ann.press_id(await ann.slash("golf help"), "remind-on")
    ann.locale = "es-419"
    await ann.slash("golf help")
    await world.tick(6 * HOUR)
    assert said("es", "Your daily is waiting") in ann.dms[-1].text


@pytest.mark.parametrize(
    ("locale", "dates", "spans"),
    [
        (
            "de",
            ["gestern", "Montag", "2. März", "Mo, 2. Marz 2026", "2.3.2026", "2. 3. 2026"],
            ["anderthalb Stunden", "1 Std 30 Min"],
        ),
        ("fr", ["hier", "lundi", "le 2 mars", "lun. 2 mars 2026", "02/03"], ["une heure et demie", "1 heure 30"]),
        (
            "es-ES",
            ["ayer", "lunes", "2 de marzo", "2 mar", "mar 2", "Mar 2, 2026", "2/3/26"],
            ["hora y media", "90 minutos"],
        ),
        ("pt-BR", ["ontem", "segunda-feira", "2 de março de 2026", "02/03/2026"], ["uma hora e meia", "1h e 30min"]),
    ],
)
async def test_dates_and_durations_are_understood_in_the_members_language_and_in_english(world, locale, dates, spans):
    await world.daily(world.bob)
    await world.tick(DAY)
    ann = world.ann
    ann.locale = locale
    for text in (*dates, "yesterday", "2 March", "2026-03-02"):
        assert "Bob" in (await ann.slash("golf leaderboard", date=text)).text, text
    for text in (*spans, "an hour and a half", "1,5h"):
        await ann.slash("golf race", duration=text)
    closing = await world.sql("SELECT closes_at FROM contests WHERE kind = 'race'")
    assert [moment - world.clock() for (moment,) in closing] == [1.5 * HOUR] * 4


@pytest.mark.parametrize(
    ("locale", "typed", "offered"),
    [
        ("de", "eine halbe Stunde", "30 minutes"),
        ("de", "eine viertel Stunde", "15 minutes"),
        ("fr", "un quart d’heure", "15 minutes"),
        ("es-ES", "Cuarto de hora", "15 minutes"),
        ("pt-BR", "a quarter of an hour", "15 minutes"),
        ("de", "drei Tage", "3 days"),
        ("de", "2 Std.", "2 hours"),
        ("de", "1½ Std", "90 minutes"),
        ("de", "3 Stun", "3 hours"),
        ("es-419", "1 día y media hora", "1470 minutes"),
        ("fr", "une demi-heure", "30 minutes"),
        ("fr", "2j", "2 days"),
        ("es-419", "media hora", "30 minutes"),
        ("es-419", "una semana", "7 days"),
        ("pt-BR", "meia hora", "30 minutes"),
        ("pt-BR", "duas horas", "2 hours"),
    ],
)
async def test_a_duration_in_words_is_suggested(world, locale, typed, offered):
    world.ann.locale = locale
    assert await world.ann.suggestions("golf race", "duration", typed) == [offered]


async def test_the_day_before_yesterday_is_understood_in_each_language(world):
    await world.daily(world.bob)
    await world.tick(2 * DAY)
    for world.ann.locale, text in (
        ("de", "Vorgestern"),
        ("es-419", "antier"),
        ("fr", "avant hier"),
        ("pt-BR", "anteontem"),
        ("en-GB", "the day before yesterday"),
    ):
        assert "Bob" in (await world.ann.slash("golf leaderboard", date=text)).text, text


async def test_a_posting_time_is_understood_in_the_managers_language(world):
    for world.boss.locale, text, saved in (
        ("de", "20 Uhr", "20:00"),
        ("fr", "8h", "08:00"),
        ("pt-BR", "9h30", "09:30"),
        ("pt-BR", "9h45min", "09:45"),
        ("fr", "20 h 30", "20:30"),
        ("de", "8 Uhr 15", "08:15"),
        ("de", "8.20 Uhr", "08:20"),
        ("de", "0830 Uhr", "08:30"),
        ("es-ES", "8 p. m.", "20:00"),
    ):
        assert saved in (await world.boss.slash("golf-admin setup", channel=world.club, time=text)).text


@pytest.mark.parametrize(
    ("locale", "typed", "zone"),
    [
        ("de", "Wien", "Europe/Vienna"),
        ("es-ES", "nueva york", "America/New_York"),
        ("fr", "Belgique", "Europe/Brussels"),
        ("pt-BR", "Lisboa", "Europe/Lisbon"),
        ("fr", "Brussels", "Europe/Brussels"),
    ],
)
async def test_a_place_is_understood_in_the_managers_language(world, locale, typed, zone):
    world.boss.locale = locale
    assert (await world.boss.suggestions("golf-admin setup", "timezone", typed))[0] == zone
    assert zone in (await world.boss.slash("golf-admin setup", timezone=typed)).text


async def test_a_weekday_suggests_its_daily(world):
    await world.daily(world.bob)
    await world.tick(DAY)
    world.ann.locale = "de"
    assert await world.ann.suggestions("golf daily", "date", "Montag") == ["2026-03-02"]


async def test_a_post_that_is_kept_private_is_all_in_its_one_readers_language(world):
    await world.boss.slash(
        "golf-admin setup", language="fr", channel=world.club.another_channel(), golf_channel_only=True
    )
    world.ann.locale = "de"
    for name, options, word in (
        ("leaderboard", {"public": True}, "Heute"),
        ("hole", {"public": True}, "Stapel"),
        ("race", {}, "Rennen von"),
    ):
        shown = await world.ann.slash(f"golf {name}", **options)
        assert shown.private and word in told(shown)


async def test_a_race_card_in_a_members_own_dm_stays_in_their_language(world):
    alone = world.ann.in_dm
    alone.locale = "de"
    await hosting.host(world.ctx, Player(alone.id, alone.venue.club_id, "Ann"), Terms(seconds=300))  # an old race
    card = await alone.press_id(await alone.slash("golf hole"), "repost:1")
    await alone.press(card, "Abschlag")
    await world.tick(HOUR)
    await world.ticks(5)
    assert "Rennen von Ann" in world.discord.latest(card).text
    assert not any("race" in told(shown) for shown in world.discord.messages.values())
