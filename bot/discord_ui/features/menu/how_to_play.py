"""The help."""

from bot.discord_ui.features.menu import actions
from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.shared import words
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import GREEN, Button, Screen
from bot.discord_ui.transport.text import lines, small
from bot.engine.rules import Rules
from bot.locales import _
from bot.locales.cards import rules_in_brief, rules_name

feature = Feature()


@feature.on(actions.Help)
async def how_to_play(_request: Request, _asked: actions.Help) -> Screen:
    text = lines(
        f"## {_('How to play')}",
        _(
            "Clear the columns. Play the **uncovered card** at the end of a column when it is **one rank above or "
            "below** the waste card, in any suit. Draw when you like; the stock comes only once."
        ),
        _("**Run** plays a card and all that must follow. 7♠ ×3 or 7♠³ is three cards, and › means it then draws."),
        f"### {_('Lowest score wins')}",
        _("**+1** for each card left in the columns."),
        _("**−1** for each stock card left after a clear."),
        _("**+1** penalty for a hint or an undone draw."),
        small(_("Net is score plus penalties. Par is what a sensible player scores.")),
        f"### {_('Rules')}",
        *(words.labelled(f"**{rules_name(rules)}**", rules_in_brief(rules)) for rules in Rules),
        f"### {_('Tips')}",
        "- " + _("Trace a run before you start it."),
        "- " + _("Keep the columns even."),
        "- " + _("Save Queens for Kings, 2s for Aces."),
        small(_("Play friends: `/golf daily`, `/golf race`.")),
    )
    return Screen(
        [text, [Button(_("Play a hole"), Start.new(1), "success"), Button(_("Menu"), actions.Menu())]], accent=GREEN
    )
