"""The set-up screen: a club's settings, and the menus and buttons that change them."""

from collections.abc import Mapping, Sequence

from bot.discord_ui.features.admin import actions, champion_role, screens
from bot.discord_ui.features.admin.actions import Setting
from bot.discord_ui.shared import options, words, zone_picker
from bot.discord_ui.shared.words import clock_face
from bot.discord_ui.transport.screen import GREEN, Beside, Button, Choice, Option, Part, Picker, Screen
from bot.discord_ui.transport.text import lines, small
from bot.engine.rules import Rules
from bot.locales import LANGUAGES, N_, _, catalogue
from bot.locales.cards import rules_name
from bot.model.clubs import EARLIEST_POST, Club
from bot.services.clubs import zones
from bot.services.clubs.settings import Status

_NAMES = {
    Setting.TIME: N_("Time of the card"),
    Setting.PING: N_("Role to ping"),
    Setting.RULES: N_("Rules"),
    Setting.DEAL: N_("Grade"),
    Setting.LANGUAGE: N_("Language"),
    Setting.MATCHES: N_("Weekly matches"),
    Setting.POSTS: N_("Members' posts"),
    Setting.CHAMPION: N_("The champion's role"),
    Setting.MANAGERS: N_("Manager role"),
}
_ROLES = (Setting.PING, Setting.CHAMPION, Setting.MANAGERS)
_OF_THE_CHANNEL = (Setting.TIME, Setting.PING, Setting.POSTS)
"""The settings that mean nothing until the daily's card has a channel."""


def screen(found: Status, rows: Sequence[Beside], editing: Setting | None, *, manages_server: bool) -> Screen:
    """`rows` are the kinds' own lines. `editing` is the setting whose menu is shown at the foot."""
    club = found.club
    shown = [each for each in Setting if club.channel_id or each not in _OF_THE_CHANNEL]
    offered = [each for each in shown if manages_server or each is not Setting.MANAGERS]
    edits = [Option(_(_NAMES[each]), actions.Edit(each), chosen=each is editing) for each in offered]
    parts: list[Part] = [
        lines(f"## {_('Club settings')}", *_failures(club)),
        _card(club),
        Picker("channels", _("Choose the card's channel"), actions.PickChannel()),
        Beside(_zone(found), Button(_("Time zone"), actions.AskZone())),
        *rows,
        lines(*(small(words.labelled(_(_NAMES[each]), _value(found, each))) for each in shown)),
        Choice(_("Change one of these"), edits),
        *(_editor(found, editing) if editing in offered else ()),
    ]
    return Screen(parts, accent=GREEN, menu_button=False)


def _failures(club: Club) -> list[str]:
    role = club.champion_role_failure
    return [
        screens.last_post(club) if club.post_failure else "",
        champion_role.failed(role, club.champion_role_id) if role else "",
    ]


def _card(club: Club) -> Beside:
    if club.channel_id is None:
        return Beside(_("**Daily card:** off"), Button(_("Post it here"), actions.PostHere(), "success"))
    told = _("**Daily card:** {channel}", channel=f"<#{club.channel_id}>")
    return Beside(
        lines(told, small(screens.paused()) if club.post_paused else ""), Button(_("Turn off"), actions.StopPosting())
    )


def _zone(found: Status) -> str:
    today, tomorrow = found.today, found.tomorrow
    changed = screens.terms(today) != screens.terms(tomorrow)
    return lines(
        _("**Time zone:** `{zone}`", zone=zones.shown(tomorrow.zone)),
        zone_picker.caution(tomorrow.zone),
        small(_("A new zone, rule set or grade starts with the next daily.")) if changed else "",
    )


def _value(found: Status, setting: Setting) -> str:
    if setting in _ROLES:
        return f"<@&{role_id}>" if (role_id := _role_id(found.club, setting)) else _("none")
    labels, chosen = choices(found, setting)
    return labels[chosen]


def _role_id(club: Club, setting: Setting) -> int | None:
    return dict(zip(_ROLES, (club.role_id, club.champion_role_id, club.manager_role_id), strict=True))[setting]


def choices(found: Status, setting: Setting) -> tuple[Mapping[str, str], str]:
    """The label of each value that a setting can take, and the value that it has. A role has no such list."""
    club, tomorrow = found.club, found.tomorrow
    match setting:
        case Setting.TIME:
            minutes = sorted({EARLIEST_POST, club.post_minute, *range(60, 24 * 60, 60)})
            return {str(minute): clock_face(minute) for minute in minutes}, str(club.post_minute)
        case Setting.RULES:
            return {rules: rules_name(rules) for rules in Rules}, tomorrow.rules
        case Setting.DEAL:
            graded = {deal.value: _(deal.name) for deal in options.GRADED}
            return {"week": _("By weekday")} | graded, tomorrow.fixed_grade or "week"
        case Setting.LANGUAGE:
            return LANGUAGES, catalogue(club.language).tag
        case Setting.MATCHES:
            return {"on": _("On"), "off": _("Off")}, "off" if club.no_matches else "on"
        case Setting.POSTS:
            places = {"off": _("In any channel"), "on": _("Only in the card's channel")}
            return places, "on" if club.golf_channel_only else "off"
        case _role:
            return {}, ""


def _editor(found: Status, setting: Setting) -> list[Part]:
    if setting not in _ROLES:
        labels, chosen = choices(found, setting)
        offered = [
            Option(label, actions.Choose(setting, value), chosen=value == chosen) for value, label in labels.items()
        ]
        warning = _("Turning them off ends this week's with no result.") if setting is Setting.MATCHES else ""
        return [Choice(_(_NAMES[setting]), offered), small(warning if chosen == "on" else "")]
    role_id = _role_id(found.club, setting)
    create = [champion_role.create_button()] if setting is Setting.CHAMPION and not role_id else []
    return [
        Picker("roles", _("Choose a role"), actions.PickRole(setting)),
        small(screens.how_to_delegate(role_id)) if setting is Setting.MANAGERS and role_id else "",
        [Button(_("Remove"), actions.DropRole(setting))] if role_id else create,
    ]
