"""The position where the opponent gained most."""

from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.features.review.actions import Review
from bot.discord_ui.features.tour import animals
from bot.discord_ui.features.tour.results import rematch
from bot.discord_ui.rounds import scenes
from bot.discord_ui.shared.coach_words import run_cards
from bot.discord_ui.transport.screen import Button, Screen
from bot.discord_ui.transport.text import lines
from bot.locales import _, ngettext
from bot.model.tour import Animal
from bot.model.views import Play
from bot.services.contests.tour.gains import Gain


def screen(gain: Gain, play: Play) -> Screen:
    round_, name, board = play.round, animals.name(Animal.of(play.round)), gain.board
    title = ngettext(
        "{name} gained {n} card on hole {hole}",
        "{name} gained {n} cards on hole {hole}",
        gain.cards,
        name=name,
        hole=gain.hole,
    )
    theirs = _("From this board, {name} played {cards}.", name=name, cards=run_cards(board, gain.run))
    own = ngettext(
        "From your own, you played {n} card on the {card}.",
        "From your own, you played {n} cards on the {card}.",
        gain.own_cards,
        card=board.waste,
    )
    caption = _("{name}'s board", name=name), _("Hole {number}", number=gain.hole)
    parts = (
        lines(f"### {title}", theirs, own),
        scenes.picture(scenes.static_scene(board, caption, scenes.mark(gain.run[0], name.upper())), board),
        [rematch(round_), Button(_("Review"), Review(round_.id, gain.hole))],
        [Button(_("Result"), Open(round_.id))],
    )
    return Screen(parts, play.preferences)
