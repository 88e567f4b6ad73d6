"""The tour's map, which introduces one opponent and starts a match."""

from functools import partial

from bot.discord_ui.features.menu.actions import AskToGiveUp
from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.features.tour import animals
from bot.discord_ui.features.tour.actions import TeeOff, Tour
from bot.discord_ui.shared import people, words
from bot.discord_ui.transport.screen import Button, Choice, Option, Picture, Screen
from bot.discord_ui.transport.text import dotted, lines
from bot.engine.rules import Rules
from bot.locales import _
from bot.locales.cards import rules_in_brief
from bot.model.members import Preferences
from bot.model.tour import Animal, Progress
from renderer.tour_map import Stop, TourMapScene, tour_map_png


def screen(progress: Progress, asked: int, preferences: Preferences) -> Screen:
    animal, rules = progress.opponent(asked), progress.rules
    text = lines(f"### {people.as_computer(animals.in_full(animal))}", animals.style(animal), _state(progress))
    rule_sets = [Option(words.rules_in_full(r), Tour(r), rules_in_brief(r), r is rules) for r in Rules]
    parts = (
        text,
        _picture(progress, animal),
        animals.tip(animal, rules),
        _ways_to_play(progress, animal),
        _other_opponents(progress, animal),
        Choice(_("Another tour"), rule_sets),
    )
    return Screen(parts, preferences)


def _state(progress: Progress) -> str:
    if match := progress.undecided:
        return "" if match.final else _("You are on hole {number} of {length}.", number=match.hole, length=match.length)
    if progress.next is None:
        return "🎉 " + _("You have beaten all nine!")
    return "" if progress.stars else _("Three holes against the computer. The lower total wins.")


def _ways_to_play(progress: Progress, animal: Animal) -> list[Button]:
    if (match := progress.undecided) is None:
        return [Button(_("Play"), TeeOff(progress.rules, int(animal)), "success")]
    if match.final:
        return [Button(_("Result"), Open(match.id), "success")]
    give_up = [] if match.ended_at else [Button(_("Give up"), AskToGiveUp(match.id))]
    return [Button(_("Continue"), Open(match.id), "success"), *give_up]


def _other_opponents(progress: Progress, shown: Animal) -> Choice | str:
    options = [
        Option(_with_stars(progress, animal), Tour(progress.rules, int(animal)), animals.style(animal))
        for animal in Animal
        if progress.is_open(animal) and animal is not shown
    ]
    return Choice(_("Another opponent"), options) if options and not progress.undecided else ""


def _with_stars(progress: Progress, animal: Animal) -> str:
    earned = words.stars(progress.stars[animal]) if animal in progress.stars else ""
    return dotted(animals.in_full(animal), earned, "" if progress.is_open(animal) else _("locked"))


def _picture(progress: Progress, shown: Animal) -> Picture:
    title = dotted(_("Tour"), words.unusual_terms(progress.rules))
    stops = tuple(
        Stop(animals.badge(animal), progress.stars.get(animal, 0) if progress.is_open(animal) else None)
        for animal in Animal
    )
    listed = (f"{animal}. {_with_stars(progress, animal)}" for animal in Animal)
    told = lines(dotted(title, words.stars(sum(progress.stars.values()))), *listed)
    return Picture(partial(tour_map_png, TourMapScene(title, stops, shown - 1)), told)
