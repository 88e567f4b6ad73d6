"""How a match between two players stands, in the words of one of them. Duels and knockouts share it."""

from bot.discord_ui.shared import words
from bot.locales import _
from bot.model.rounds import Round
from renderer.paint import signed


def figure(result: float, *, handicapped: bool) -> str:
    """The figure that a race or a tournament is ranked by."""
    return words.strokes(result) if handicapped else signed(round(result))


def verdict(own: Round, theirs: Round, name: str, *, handicapped: bool) -> str:
    """Say who did better, and by what. It is empty if both the results and the times are level."""
    best, other = sorted((own, theirs), key=lambda round_: (round_.result, round_.seconds))
    if best.result != other.result:
        low, high = (figure(round_.result, handicapped=handicapped) for round_ in (best, other))
        if best is own:
            return _("**You beat {name}**, {low} to {high}.", name=name, low=low, high=high)
        return _("**{name} beat you**, {low} to {high}.", name=name, low=low, high=high)
    if best.seconds == other.seconds:
        return ""
    low, high = words.stopwatch(best.seconds), words.stopwatch(other.seconds)
    if best is own:
        return _("**You beat {name}** on time, {low} to {high}.", name=name, low=low, high=high)
    return _("**{name} beat you** on time, {low} to {high}.", name=name, low=low, high=high)


def opponent(theirs: Round | None, name: str, *, still_open: bool, handicapped: bool) -> str:
    """Say how far an opponent has got, when there is no verdict to give."""
    if theirs is None:
        return _("{name} has yet to play.", name=name) if still_open else _("{name} did not play.", name=name)
    if theirs.void:
        return _("{name}'s result was voided.", name=name)
    if theirs.net is None:
        return _("{name} did not finish.", name=name) if theirs.final else _("{name} is still playing.", name=name)
    result = figure(theirs.result, handicapped=handicapped)
    if theirs.final:
        return _("{name} scored {result}.", name=name, result=result)
    return _("{name} scored {result}, but can still undo.", name=name, result=result)
