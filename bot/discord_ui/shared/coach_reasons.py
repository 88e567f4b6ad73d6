"""The coach's reasons in words. They name no player, so they serve both a review and a training position.

A reason follows the coach's run on the screen. "The other way" means the worse move, which may be a draw, and the run
that was played after it.
"""

from bot.coach.reasons import Blocks, Clears, Digs, Longer, MoreFit, NoneToSpare, Reason, SetsUp, Strands
from bot.engine.cards import ACE
from bot.locales import _, list_of, ngettext, number
from bot.locales.cards import rank_name


def worded(reason: Reason) -> str:
    return " ".join(_sentences(reason))


def _sentences(reason: Reason) -> tuple[str, ...]:
    match reason:
        case Clears():
            return (_("The better move leads straight to a cleared board."),)
        case Strands():
            less = _("The better move avoids that.") if reason.avoided else _("The better move strands fewer.")
            return _strands(reason), less
        case Blocks():
            return _blocks(reason), _("The better move avoids that.")
        case NoneToSpare():
            return _none_to_spare(reason), _("The better move avoids that.")
        case Longer():
            return _longer(reason)
        case MoreFit():
            return _more_fit(reason)
        case SetsUp():
            return _sets_up(reason)
        case Digs():
            return _digs(reason)


def _counted(rank: int, count: int) -> str:
    """Word a number of cards of one rank. The rank is spelt out, since "2 7s" reads as two cards."""
    return (
        ngettext("{n} Ace", "{n} Aces", count),
        ngettext("{n} Two", "{n} Twos", count),
        ngettext("{n} Three", "{n} Threes", count),
        ngettext("{n} Four", "{n} Fours", count),
        ngettext("{n} Five", "{n} Fives", count),
        ngettext("{n} Six", "{n} Sixes", count),
        ngettext("{n} Seven", "{n} Sevens", count),
        ngettext("{n} Eight", "{n} Eights", count),
        ngettext("{n} Nine", "{n} Nines", count),
        ngettext("{n} Ten", "{n} Tens", count),
        ngettext("{n} Jack", "{n} Jacks", count),
        ngettext("{n} Queen", "{n} Queens", count),
        ngettext("{n} King", "{n} Kings", count),
    )[rank - ACE]


def _to_come(takers: tuple[tuple[int, int], ...]) -> str:
    return list_of([_counted(rank, count) for rank, count in takers if count])


def _either(takers: tuple[tuple[int, int], ...]) -> str:
    first, *others = (rank_name(rank) for rank, _count in takers)
    return _("{first} or {second}", first=first, second=others[0]) if others else first


def _strands(reason: Strands) -> str:
    cards = _counted(reason.rank, reason.cards)
    if takers := _to_come(reason.takers):
        return _("The other way leaves {cards} in the columns, with only {takers} to come.", cards=cards, takers=takers)
    ranks = _either(reason.takers)
    return _("The other way leaves {cards} in the columns, with no {ranks} to come.", cards=cards, ranks=ranks)


def _blocks(reason: Blocks) -> str:
    return _(
        "The other way strands the {rank} in column {column}, since every {ranks} that is left lies under it.",
        column=reason.column,
        ranks=_either(reason.takers),
        rank=rank_name(reason.rank),
    )


def _none_to_spare(reason: NoneToSpare) -> str:
    return _(
        "The other way leaves {cards} in the columns, with just {takers} to come and none to spare.",
        cards=_counted(reason.rank, reason.cards),
        takers=_to_come(reason.takers),
    )


def _longer(reason: Longer) -> tuple[str, str]:
    better = ngettext("The better move plays {n} card.", "The better move starts a run of {n} cards.", reason.better)
    if not reason.played:
        return better, _("Drawing passes that up.")
    return better, ngettext(
        "The other move plays only {n} card.", "The other move plays at most {n} cards.", reason.played
    )


def _more_fit(reason: MoreFit) -> tuple[str, str]:
    better = ngettext(
        "The better move leads to a board where {n} stock card of {stock} would start a run.",
        "The better move leads to a board where {n} stock cards of {stock} would start a run.",
        reason.better,
        stock=number(reason.stock),
    )
    if not reason.played:
        return better, _("The other way, none would.")
    return better, ngettext(
        "The other way, only {n} card would.", "The other way, only {n} cards would.", reason.played
    )


def _sets_up(reason: SetsUp) -> tuple[str, str]:
    better = ngettext(
        "The better move leads to a board where drawing any {rank} starts a run of {n} card.",
        "The better move leads to a board where drawing any {rank} starts a run of {n} cards.",
        reason.better,
        rank=rank_name(reason.rank),
    )
    if not reason.played:
        return better, _("The other way, nothing would fit on it.")
    return better, ngettext(
        "The other way, it would play only {n} card.",
        "The other way, it would play at most {n} cards.",
        reason.played,
    )


def _digs(reason: Digs) -> tuple[str, str]:
    better = ngettext(
        "The better move's run digs into column {column}, which holds {n} card.",
        "The better move's run digs into column {column}, which holds {n} cards.",
        reason.height,
        column=reason.tall,
    )
    return better, _("The other move's run empties column {column}, so fewer cards are exposed.", column=reason.emptied)
