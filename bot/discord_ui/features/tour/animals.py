"""The opponents' names and faces, how each plays, and what each teaches."""

from typing import NamedTuple

from bot.engine.rules import Rules
from bot.locales import N_, _
from bot.model.tour import Animal
from renderer.people import Badge


class _Character(NamedTuple):
    name: str
    colour: int
    in_full: str
    style: str
    tip: str


_CHARACTERS = {
    Animal.RABBIT: _Character(
        N_("Pip"),
        0,
        N_("Pip the rabbit"),
        N_("Hurries, and often misses a card that fits."),
        N_("Look at every column before you draw."),
    ),
    Animal.MOLE: _Character(
        N_("Momo"),
        3,
        N_("Momo the mole"),
        N_("Digs into the shortest column that has a card that fits."),
        N_("Do not hurry to empty a column. Each empty one is a choice fewer."),
    ),
    Animal.DUCK: _Character(
        N_("Lola"),
        7,
        N_("Lola the duck"),
        N_("Always plays the leftmost card that fits."),
        N_("When two cards fit, look at what each one uncovers."),
    ),
    Animal.HEDGEHOG: _Character(
        N_("Otto"),
        4,
        N_("Otto the hedgehog"),
        N_("Plays a King or an Ace whenever one fits."),
        N_("A King needs a Queen and an Ace needs a 2, so take your chances to play them."),
    ),
    Animal.FROG: _Character(
        N_("Rico"),
        5,
        N_("Rico the frog"),
        N_("Looks one card ahead, for a card that another can follow."),
        N_("Before you play a card, find the one that you will play next."),
    ),
    Animal.FOX: _Character(
        N_("Rex"),
        2,
        N_("Rex the fox"),
        N_("Always finds the longest run."),
        N_("Plan the whole run before you play its first card."),
    ),
    Animal.SQUIRREL: _Character(
        N_("Nina"),
        3,
        N_("Nina the squirrel"),
        N_("Plays the longest run that leaves the columns most even."),
        N_("Keep the columns even. Between two runs, take the one from the taller columns."),
    ),
    Animal.HERON: _Character(
        N_("Greta"),
        0,
        N_("Greta the heron"),
        N_("Plays long runs early in a hole. Later on, often stops one short on purpose."),
        N_("Stop a run short if its last cards would link a longer run after the draw."),
    ),
    Animal.OWL: _Character(
        N_("Olga"),
        2,
        N_("Olga the owl"),
        N_("Plays as the coach does, and counts the cards."),
        N_("Any card that you have not seen is in the stock. Prepare for those ranks."),
    ),
}


def badge(animal: Animal) -> Badge:
    return Badge(name(animal), "", _CHARACTERS[animal].colour, animal.name.lower())


def name(animal: Animal) -> str:
    return _(_CHARACTERS[animal].name)


def in_full(animal: Animal) -> str:
    return _(_CHARACTERS[animal].in_full)


def style(animal: Animal) -> str:
    return _(_CHARACTERS[animal].style)


def tip(animal: Animal, rules: Rules) -> str:
    if animal is Animal.HEDGEHOG and rules is Rules.EASY:
        return "💡 " + _("A King and an Ace connect, so a run can go on through them.")
    return f"💡 {_(_CHARACTERS[animal].tip)}"
