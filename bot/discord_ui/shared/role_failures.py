"""Telling a manager why the champion's role cannot be given, and how to mend that."""

from bot.locales import _
from bot.model.seasons import RoleFailure


def role_remedy(failure: RoleFailure) -> str:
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
