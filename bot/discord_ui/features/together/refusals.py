from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.shared import words
from bot.discord_ui.transport.screen import Button, Screen, notice
from bot.locales import _, ngettext
from bot.model.refusals import together as no


def explain(refusal: no.TogetherRefusal) -> str | Screen:
    match refusal:
        case no.NoCompany():
            text = _("Nobody else would see a board here. Try `/golf together` in a group DM or a server.")
            return notice(text, Button(_("Play my own"), Start.new(1), "success"))
        case no.NotYourTurn(seconds):
            return ngettext(
                "You pressed last, so it is someone else's turn. If nobody presses, try again in {n} second.",
                "You pressed last, so it is someone else's turn. If nobody presses, try again in {n} seconds.",
                seconds,
            )
        case no.Overtaken(name):
            return _(
                "The board had moved on, so your press did not count. **{name}** pressed last.", name=words.name(name)
            )
