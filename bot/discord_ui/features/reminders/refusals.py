from bot.discord_ui.features.reminders import actions
from bot.discord_ui.transport.screen import Button, Screen, notice
from bot.discord_ui.transport.text import lines, when
from bot.locales import _
from bot.model.refusals import reminders as no


def explain(refusal: no.ReminderRefusal) -> Screen:
    return notice(
        lines(f"**{_('Your reminder is not on.')}**", why(refusal)),
        Button(_("Try again"), actions.SwitchOn(), "primary"),
        Button(_("Back"), actions.Show()),
    )


def why(refusal: no.ReminderRefusal) -> str:
    match refusal:
        case no.DmsClosed():
            return _(
                "Discord refused my test DM. Allow direct messages in the privacy settings of a server that we share, "
                "and check that you have not blocked me."
            )
        case no.NoSharedServer():
            return _(
                "Discord lets me DM you only if we share a server. Add me to one of yours, or join one that has me."
            )
        case no.DmFailed():
            return _("My test DM did not get through to Discord. Try again in a minute.")
        case no.TriedJustNow(again_at):
            return _("I have only just tried a test DM. You can ask for another {when}.", when=when(again_at))
