"""The help."""

from bot.discord_ui.features.menu import actions
from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.shared import newcomers, words
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import GREEN, Button, Screen
from bot.discord_ui.transport.text import lines
from bot.engine.rules import Rules
from bot.locales import _
from bot.locales.cards import rules_in_brief, rules_name

feature = Feature()


@feature.on(actions.Help)
async def how_to_play(_request: Request, _asked: actions.Help) -> Screen:
    rule = lines(f"## {_('How to play')}", newcomers.the_rule(), _("When nothing fits, draw."))
    details = lines(
        f"### {_('Lowest score wins')}",
        _("**+1** for each card that you leave."),
        _("**−1** for each stock card left after a clear."),
        _("**+1** penalty for a hint or an undone draw."),
        _("Beat **par**, a sensible player's score, for a birdie."),
        f"### {_('Kings')}",
        *(words.labelled(f"**{rules_name(rules)}**", rules_in_brief(rules)) for rules in Rules),
        f"### {_('Tips')}",
        "- " + _("Trace a run before you start it."),
        "- " + _("Keep the columns even."),
        "- " + _("Save Queens for Kings, 2s for Aces."),
    )
    friends = lines(_("Play friends: `/golf daily`, `/golf race`."), _("Play the computer: `/golf tour`."))
    onward = [Button(_("Play a hole"), Start.new(1)), Button(_("Menu"), actions.Menu())]
    return Screen([rule, [newcomers.lesson_button()], details, friends, onward], accent=GREEN)
