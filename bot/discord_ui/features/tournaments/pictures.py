"""Which picture shows a tournament: its entrants, its bracket, its table or its champion."""

from typing import NamedTuple

from bot.discord_ui.features.tournaments import knockout, lanes, naming
from bot.discord_ui.shared import champion, field, whole_field
from bot.discord_ui.transport.screen import Picture
from bot.discord_ui.transport.text import dotted
from bot.locales import _
from bot.model.tournaments import Phase
from bot.services.contests.tournaments import totals
from bot.services.contests.tournaments.bracket import Bracket


class Page(NamedTuple):
    picture: Picture | None
    number: int
    """Which page this is, from 0."""
    of: int


def champions(bracket: Bracket) -> Picture | None:
    won = [entrant for entrant in bracket.entrants if entrant.champion]
    if not won:
        return None
    total = (
        ""
        if bracket.knockout
        else _("Total {total}", total=naming.figure(bracket, totals.total(bracket, won[0]).result))
    )
    people = [bracket.people.get(entrant.member_id) for entrant in won]
    return champion.picture(naming.unescaped_title(bracket), people, dotted(total, naming.entrants(bracket)))


def for_all(bracket: Bracket) -> Picture | None:
    """The picture of a public message."""
    if crowned := champions(bracket):
        return crowned
    if bracket.knockout and bracket.stages:
        return knockout.picture(bracket, knockout.part_in_play(bracket))
    return leaders(bracket)


def leaders(bracket: Bracket, own_id: int | None = None) -> Picture | None:
    """The head of the field. A tournament that ended before its first stage has no picture."""
    if not (bracket.stages or bracket.tournament.open):
        return None
    if found := lanes.of(bracket):
        return field.picture(found, own_id=own_id, footer=lanes.footer(bracket))
    return field.picture([], footer=_("Be the first!")) if bracket.tournament.phase is Phase.SIGN_UP else None


def page(bracket: Bracket, number: int | None, own_id: int) -> Page:
    """One page of the whole tournament. With no number, it is the viewer's part of a bracket, or a table's head."""
    if bracket.knockout and bracket.stages:
        parts, entrant = knockout.parts(bracket), bracket.entrant_of(own_id)
        if number is None:
            seats = bracket.seats_of(entrant) if entrant else []
            number = parts.index(knockout.part_with(bracket, *seats[-1]) if seats else knockout.part_in_play(bracket))
        number = min(number, len(parts) - 1)
        return Page(knockout.picture(bracket, parts[number], own_id), number, len(parts))
    if not (found := lanes.of(bracket)):
        return Page(leaders(bracket), 0, 1)
    pages = whole_field.pages(len(found))
    number = min(number or 0, pages - 1)
    return Page(whole_field.picture(found, number, own_id, lanes.footer(bracket)), number, pages)
