from bot.discord_ui.features.reminders import actions
from bot.discord_ui.shared.direct_messages import why_dm_failed
from bot.discord_ui.transport.screen import Button, Screen, notice
from bot.discord_ui.transport.text import lines
from bot.locales import _
from bot.model.refusals import reminders as no


def explain(refusal: no.ReminderRefusal) -> Screen:
    return notice(
        lines(f"**{_('Your reminder is not on.')}**", why_dm_failed(refusal)),
        Button(_("Try again"), actions.SwitchOn(), "primary"),
        Button(_("Back"), actions.Show()),
    )
