"""What a tournament, its stages and its entrants are called."""

from collections.abc import Sequence

from bot.discord_ui.shared import matches, words
from bot.discord_ui.transport.text import plain
from bot.locales import _, list_of, ngettext
from bot.model.tournaments import LONGEST_NAME, Entrant, Exit
from bot.services.contests.tournaments.bracket import Bracket


def name(bracket: Bracket, member_id: int | None) -> str:
    person = bracket.people.get(member_id)
    return words.name(person.name if person else None)


def names(bracket: Bracket, entrants: Sequence[Entrant], most: int = 3) -> str:
    shown, hidden = [name(bracket, entrant.member_id) for entrant in entrants[:most]], len(entrants) - most
    if hidden > 0:
        return ngettext("{names} and {n} more", "{names} and {n} more", hidden, names=", ".join(shown))
    return list_of(shown)


def unnamed(host: str, *, weekly: bool) -> str:
    """What a tournament with no name is called."""
    return _("Club night") if weekly else _("{host}'s tournament", host=host)


def title(bracket: Bracket) -> str:
    tournament = bracket.tournament
    if tournament.name:
        return plain(tournament.name, LONGEST_NAME)
    return unnamed(name(bracket, tournament.host_id), weekly=tournament.weekly)


def unescaped_title(bracket: Bracket) -> str:
    tournament, host = bracket.tournament, bracket.people.get(bracket.tournament.host_id)
    return tournament.name or unnamed(host.name if host else words.name(None), weekly=tournament.weekly)


def heading(bracket: Bracket) -> str:
    return f"### 🏁 {title(bracket)}"


def stage_title(bracket: Bracket, number: int, size: int) -> str:
    if not bracket.knockout:
        return _("Round {number} of {rounds}", number=number, rounds=bracket.tournament.stages)
    return {2: _("Final"), 4: _("Semi-finals"), 8: _("Quarter-finals")}.get(size) or _("Round of {size}", size=size)


def entrants(bracket: Bracket) -> str:
    return ngettext("{n} entrant", "{n} entrants", len(bracket.field))


def figure(bracket: Bracket, result: float) -> str:
    return matches.figure(result, handicapped=bracket.tournament.handicapped)


def exit_word(entrant: Entrant) -> str:
    return _("removed") if entrant.exit is Exit.REMOVED else _("withdrew")
