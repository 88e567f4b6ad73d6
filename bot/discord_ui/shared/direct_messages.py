"""Telling a member why a DM did not reach them."""

from bot.discord_ui.transport.text import when
from bot.locales import _
from bot.model.refusals import reminders as no


def why_dm_failed(refusal: no.ReminderRefusal) -> str:
    match refusal:
        case no.DmsClosed():
            return _(
                "Discord refused my test DM. Allow direct messages in the privacy settings of a server that we share, "
                "and check that you have not blocked me."
            )
        case no.NoSharedServer():
            return _(
                "Discord lets me DM you only if we share a server, or you have added me to your account. "
                "Open my profile and press **Add App**."
            )
        case no.DmFailed():
            return _("My test DM did not get through to Discord. Try again in a minute.")
        case no.TriedJustNow(again_at):
            return _("I have only just tried a test DM. You can ask for another {when}.", when=when(again_at))
