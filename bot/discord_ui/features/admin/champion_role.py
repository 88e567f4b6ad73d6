"""The screens and sentences that tell a manager about the champion's role."""

from bot.discord_ui.features.admin.actions import CreateRole, UseRole
from bot.discord_ui.shared.role_failures import role_remedy
from bot.discord_ui.transport.screen import Button, Part, Screen, notice
from bot.discord_ui.transport.text import lines, small
from bot.locales import _
from bot.model.clubs import Club
from bot.model.refusals import seasons as no
from bot.model.seasons import RoleFailure

_NO_ROLE_HELPS = (RoleFailure.BOT_ABSENT, RoleFailure.NO_PERMISSION, RoleFailure.REFUSED, RoleFailure.UNREACHABLE)
"""The failures that a new role would not mend."""


def create_button() -> Button:
    return Button(_("Create a role"), CreateRole(), "success")


def explain(refusal: no.SeasonRefusal) -> str | Screen:
    match refusal:
        case no.UnfitRole(role_id, failure):
            told = _("Nothing was saved, because I cannot give {role} to the champion.", role=f"<@&{role_id}>")
            offers = [] if failure in _NO_ROLE_HELPS else [create_button()]
            return notice(lines(told, role_remedy(failure)), *offers)
        case no.RoleNotCreated():
            told = _("I could not create the role. Check that the bot has **Manage Roles**, and try again.")
            return notice(told, create_button())
        case no.CrownOnAndOff():
            return _("Either give a `champion_role`, or stop it with `crown: False`.")
        case no.ChampionRoleNeeded():
            return notice(_("Give a `champion_role` for each season's champion to hold."), create_button())


def unchecked(role_id: int, *, others_saved: bool) -> list[Part]:
    told = _(
        "**I cannot check {role}.** Discord hides some channels here from me, and that role might open one of them "
        "to the champion. A new role opens none.",
        role=f"<@&{role_id}>",
    )
    saved = small(_("Your other options were saved.")) if others_saved else ""
    return [lines(told, saved), [create_button(), Button(_("Use it anyway"), UseRole(str(role_id)))]]


def failed(failure: str, role_id: int | None) -> str:
    told = _("I cannot give the champion's role.") if role_id else _("The old champion's role could not be taken back.")
    return f"⚠️ {told} {role_remedy(RoleFailure(failure))}"


def given(role_id: int) -> str:
    return _("The reigning champion is given {role}.", role=f"<@&{role_id}>")


def in_status(club: Club, *, hidden_channels: bool) -> str:
    """The role's lines in the club's status. They are empty if the club has no champion's role."""
    role_id, failure = club.champion_role_id, club.champion_role_failure
    if not (role_id or failure):
        return ""
    return lines(
        f"### {_('Champion')}",
        given(role_id) if role_id else "",
        _("I cannot see every channel, so I cannot check which ones it opens.") if role_id and hidden_channels else "",
        failed(failure, role_id) if failure else "",
    )
