"""The sentences that tell a manager about the champion's role."""

from bot.discord_ui.transport.text import lines
from bot.locales import _
from bot.model.clubs import Club
from bot.model.refusals import seasons as no
from bot.model.seasons import RoleFailure


def _cause(failure: RoleFailure) -> str:
    match failure:
        case RoleFailure.BOT_ABSENT:
            return _("The bot can give a role only in a server that has added it.")
        case RoleFailure.DELETED:
            return _("That role no longer exists. Pick another.")
        case RoleFailure.EVERYONE:
            return _("Everyone has that role. Make a new one for the champion.")
        case RoleFailure.MANAGED:
            return _("Discord or another app manages that role. Make a new one for the champion.")
        case RoleFailure.HAS_PERMISSIONS:
            return _("That role has permissions, and a game must hand out no power. Clear them all, or pick another.")
        case RoleFailure.HAS_OVERWRITES:
            return _("A channel has its own permissions for that role. Remove them, or pick another role.")
        case RoleFailure.NO_PERMISSION:
            return _("The bot lacks the **Manage Roles** permission. Give it to the bot's role in Server Settings.")
        case RoleFailure.TOO_HIGH:
            return _("That role is above the bot's own. In Server Settings, drag it below the bot's role.")
        case RoleFailure.REFUSED:
            return _(
                "Discord refused. Check that the bot has **Manage Roles** and, if this server requires two-factor "
                "authentication, that its owner uses it. `/golf-admin setup` with `crown: True` tries again."
            )
        case RoleFailure.UNREACHABLE:
            return _("Discord could not be reached.")


def explain(refusal: no.SeasonRefusal) -> str:
    match refusal:
        case no.UnfitRole(role_id, failure):
            told = _("Nothing was saved, because I cannot give {role} to the champion.", role=f"<@&{role_id}>")
            return lines(told, _cause(failure))
        case no.CrownOnAndOff():
            return _("Either give a `champion_role`, or stop it with `crown: False`.")
        case no.ChampionRoleNeeded():
            return _("Give a `champion_role` for each season's champion to hold.")


def in_status(club: Club) -> str:
    """The role's line in the club's status. It is empty if the club has no champion's role."""
    role_id, failure = club.champion_role_id, club.champion_role_failure
    if not (role_id or failure):
        return ""
    failed = _("The role could not be handed over.") if role_id else _("The old role could not be taken back.")
    return lines(
        f"### {_('Champion')}",
        _("The reigning champion is given {role}.", role=f"<@&{role_id}>") if role_id else "",
        f"⚠️ {failed} {_cause(RoleFailure(failure))}" if failure else "",
    )
