"""The page on which a chat's daily is set, and the public message that tells the chat of a change."""

from dataclasses import replace
from datetime import datetime

from bot.discord_ui.features.chat_daily.actions import (
    AskZone,
    ChatDaily,
    ChatLanguage,
    Draft,
    PlacesAt,
    Save,
    TypedZone,
)
from bot.discord_ui.features.menu.actions import Settings
from bot.discord_ui.shared import languages, options, words, zone_picker
from bot.discord_ui.shared.newcomers import play_todays
from bot.discord_ui.transport.screen import GREEN, Beside, Button, Choice, Form, Option, Part, Place, Screen
from bot.discord_ui.transport.text import dotted, lines, plain, small, when
from bot.engine.rules import Rules
from bot.locales import _, day_name
from bot.locales.cards import grade_name, rules_in_brief
from bot.model.calendar import tzinfo_of
from bot.services.clubs import zones
from bot.services.clubs.chats import Chat, Terms


def _told(terms: Terms) -> str:
    grade = _("always {grade}", grade=grade_name(terms.fixed_grade)) if terms.fixed_grade else _("graded by weekday")
    return dotted(f"`{zones.shown(terms.zone)}`", words.rules_in_full(terms.rules), grade)


def _from_tomorrow(chat: Chat) -> str:
    start = when(chat.today.ends_at, "f")
    return _("**From the next daily** ({time}): {terms}", time=start, terms=_told(Terms.of(chat.tomorrow)))


def _once_a_week(chat: Chat) -> str:
    if chat.free_on is None:
        return ""
    return small(_("Anyone here can change it again from {day}, in `/golf settings`.", day=day_name(chat.free_on)))


def _title() -> str:
    return "## " + _("This chat's daily")


def _back() -> Button:
    return Button(_("Settings"), Settings())


def _language(chosen: str) -> list[Part]:
    told = small(_("The language of this chat's public messages changes at once."))
    return [told, Choice(_("Language"), languages.options(chosen, ChatLanguage))]


def locked(chat: Chat, language: str) -> Screen:
    today = Terms.of(chat.today)
    text = lines(
        _title(),
        _("**Today:** {terms}", terms=_told(today)),
        _from_tomorrow(chat) if Terms.of(chat.tomorrow) != today else "",
        _once_a_week(chat),
    )
    return Screen([text, *_language(language), [_back()]], accent=GREEN)


def _rules(draft: ChatDaily, terms: Terms) -> Choice:
    offered = [
        Option(
            words.rules_in_full(rules),
            replace(draft, rules=rules),
            rules_in_brief(rules),
            rules is terms.rules,
        )
        for rules in Rules
    ]
    return Choice(_("Rules"), offered)


def _grades(draft: ChatDaily, terms: Terms) -> Choice:
    labels = {"week": _("Graded by weekday")} | {deal.value: _(deal.name) for deal in options.GRADED}
    chosen = terms.fixed_grade or "week"
    offered = [Option(label, replace(draft, deal=deal), chosen=deal == chosen) for deal, label in labels.items()]
    return Choice(_("Grade"), offered)


def page(chat: Chat, draft: ChatDaily, terms: Terms, now: float, language: str) -> Screen:
    """The settings page. `terms` are the terms that saving the draft would give."""
    changed, local = terms != Terms.of(chat.tomorrow), datetime.fromtimestamp(now, tzinfo_of(terms.zone))
    zone = lines(
        f"**{_('Time zone')}**",
        f"`{zones.shown(terms.zone)}`",
        small(_("It is {time} there now.", time=f"{local:%H:%M}")),
    )
    parts: list[Part] = [
        lines(_title(), _("A change starts with the next daily, and the chat is told. It can change once a week.")),
        Beside(zone, Button(_("Change"), AskZone.of(draft))),
        zone_picker.caution(terms.zone),
        _rules(draft, terms),
        _grades(draft, terms),
        small(_("Not saved yet. Choose all that you want first.")) if changed else "",
        [Button(_("Save"), Save.of(draft), "success", enabled=changed), _back()],
        *_language(language),
    ]
    return Screen(parts, accent=GREEN)


def zone_form(draft: Draft) -> Form:
    return zone_picker.form(TypedZone.of(draft), _("Each daily here ends at midnight in this zone."))


def zone_questions(draft: Draft) -> zone_picker.ZonePicker:
    back = ChatDaily.of(draft)
    return zone_picker.ZonePicker(
        lambda city: replace(back, zone=city),
        lambda hour: replace(PlacesAt.of(draft), hour=hour),
        AskZone.of(draft),
        back,
    )


def announcement(chat: Chat, name: str) -> Screen:
    text = lines(
        "### ⛳ " + _("{name} changed this chat's daily", name=plain(name)),
        _from_tomorrow(chat),
        small(_("Until then: {terms}", terms=_told(Terms.of(chat.today)))),
        _once_a_week(chat),
    )
    return Screen([text, [play_todays()]], accent=GREEN, place=Place.PUBLIC)


def language_changed(name: str, language: str) -> Screen:
    told = _("{name} changed this chat's language: {language}", name=plain(name), language=languages.name_of(language))
    return Screen([f"⛳ {told}", [play_todays()]], accent=GREEN, place=Place.PUBLIC)
