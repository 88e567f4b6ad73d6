"""The check's two questions, what it sends, and its report."""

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
        Button(_("It did not change"), actions.CheckTheRest(False)),
    ]
    warning = small(_("The last step posts a test card, and sends you a test DM."))
    return Screen([lines(_title(1), told, warning), _picture(1), buttons], accent=GREEN)


def second() -> Screen:
    buttons = [Button(_("Yes"), actions.CheckTheRest(True), "success"), Button(_("No"), actions.CheckTheRest(False))]
    return Screen([lines(_title(2), _("Do you see picture 2?")), _picture(2), buttons], accent=GREEN)


def animation() -> Picture:
    scenes = [_scene(number) for number in (1, 2, 3)]
    return Picture(partial(animation_gif, scenes), _("A test animation that counts to 3"), "gif")


def under_way() -> Screen:
    return Screen([lines(_title(3), _("Checking the rest...")), animation()], accent=GREEN)


def card(*, edited: bool) -> Screen:
    told = _("This test card was posted and then edited. You can delete it.") if edited else _("This is a test card.")
    return Screen([f"⛳ {told}", _picture(1 + edited), [play_todays()]], accent=GREEN)


def message() -> Screen:
    return Screen([f"⛳ {_('This is a test DM. Reminders can reach you.')}"], accent=GREEN)


def report(findings: list[Finding], *, animated: bool, retried: bool, offer_post: bool) -> Screen:
    failed = any(finding.remedy for finding in findings)
    rows = [lines(f"❌ **{f.subject}**", f.remedy) if f.remedy else f"✅ {f.subject}" for f in findings]
    if retried:
        rows.append(_("The last daily post had failed, so today's card is on its way."))
    text = lines(f"## {_('Something needs mending') if failed else _('Everything worked')}", *rows)
    below: list[Part] = [small(_("The picture below should count to 3.")), animation()] if animated else []
    buttons = [Button(_("Post the daily here"), PostHere(), "success")] if offer_post else []
    return Screen(
        [text, *below, [*buttons, Button(_("Check again"), actions.Begin())]], accent=GOLD if failed else GREEN
    )
