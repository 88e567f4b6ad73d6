"""The check's three questions, what it sends, and its report."""

from functools import partial
from typing import NamedTuple

from bot.discord_ui.features.admin.actions import PostHere
from bot.discord_ui.features.check import actions
from bot.discord_ui.shared.newcomers import play_todays
from bot.discord_ui.transport.screen import GOLD, GREEN, Button, Part, Picture, Screen
from bot.discord_ui.transport.text import lines, small
from bot.locales import _
from renderer.board import animation_gif, board_png
from renderer.scene import BoardScene, BoardWords


class Finding(NamedTuple):
    subject: str
    remedy: str = ""
    """The advice on how to mend the failure. It is empty if the trial worked."""
    paused: bool = False


def _scene(number: int) -> BoardScene:
    words = BoardWords(stock=_("STOCK"), waste=_("WASTE"))
    columns = (((number, 1),),) * 7
    return BoardScene(columns, (number, 0), number, (_("Test picture"), str(number)), words=words)


def _picture(number: int) -> Picture:
    return Picture(partial(board_png, _scene(number)), _("Test picture {number}", number=number))


def _title(step: int) -> str:
    return f"## {_('Check, step {step} of 3', step=step)}"


def first() -> Screen:
    told = _("Press **Next**, and picture 1 should change to picture 2. If it stays or is missing, say so.")
    buttons = [
        Button(_("Next"), actions.Replace(), "success"),
        Button(_("It did not change"), actions.TryCard(False)),
    ]
    warning = small(_("The check posts a test card, and sends you a test DM."))
    return Screen([lines(_title(1), told, warning), _picture(1), buttons], accent=GREEN)


def second() -> Screen:
    buttons = [Button(_("Yes"), actions.TryCard(True), "success"), Button(_("No"), actions.TryCard(False))]
    return Screen([lines(_title(2), _("Do you see picture 2?")), _picture(2), buttons], accent=GREEN)


def third(channel_id: int, minute: int, *, replaced: bool) -> Screen:
    told = _(
        "Find my test card in {channel}, and press its blue button. Did it show picture 2, and then picture 3?",
        channel=f"<#{channel_id}>",
    )
    yes, no = (actions.Report(replaced, seen, str(channel_id), minute) for seen in (True, False))
    return Screen([lines(_title(3), told), [Button(_("Yes"), yes, "success"), Button(_("No"), no)]], accent=GREEN)


def animation() -> Picture:
    scenes = [_scene(number) for number in (1, 2, 3)]
    return Picture(partial(animation_gif, scenes), _("A test animation that counts to 3"), "gif")


def under_way() -> Screen:
    return Screen([_("Checking the rest..."), animation()], accent=GREEN)


def card(picture: int, *, pressable: bool = False) -> Screen:
    buttons = [Button(_("Next"), actions.ReplaceOnCard(), "primary")] if pressable else []
    return Screen([f"⛳ {_('This is a test card.')}", _picture(picture), [*buttons, play_todays()]], accent=GREEN)


def pressed_card() -> Screen:
    return Screen([f"⛳ {_('This is a test card. You can delete it.')}", _picture(3), [play_todays()]], accent=GREEN)


def message() -> Screen:
    return Screen([f"⛳ {_('This is a test DM. Reminders can reach you.')}"], accent=GREEN)


def _row(finding: Finding) -> str:
    if finding.remedy:
        return lines(f"❌ **{finding.subject}**", finding.remedy)
    return (
        "⏸️ " + _("{name}: paused, since nobody was playing", name=finding.subject)
        if finding.paused
        else f"✅ {finding.subject}"
    )


def report(findings: list[Finding], *, animated: bool, retried: bool, offer_post: bool) -> Screen:
    failed = any(finding.remedy for finding in findings)
    rows = list(map(_row, findings))
    if retried:
        rows.append(_("The last daily card had failed, so today's card is on its way."))
    text = lines(f"## {_('Something needs mending') if failed else _('Everything worked')}", *rows)
    below: list[Part] = [small(_("The picture below should count to 3.")), animation()] if animated else []
    buttons = [Button(_("Post the daily here"), PostHere(), "success")] if offer_post else []
    return Screen(
        [text, *below, [*buttons, Button(_("Check again"), actions.Begin())]], accent=GOLD if failed else GREEN
    )
