"""The news on a day's card, in words."""

from collections.abc import Mapping, Sequence

from bot.discord_ui.shared import places, words
from bot.discord_ui.transport.text import dotted, plain
from bot.locales import _, ngettext
from bot.model.news import RESULTS, Item, NewsKind


def told(items: Sequence[Item], names: Mapping[int | None, str]) -> list[str]:
    """A line for each two of last week's results, and one for each other item."""
    results = [_sentence(item, names) for item in items if item.kind in RESULTS]
    rows = [dotted(*results[at : at + 2]) for at in range(0, len(results), 2)]
    others = [_sentence(item, names) for item in items if item.kind not in RESULTS]
    return [words.labelled(_("Last week"), rows[0]), *rows[1:], *others] if rows else others


def _sentence(item: Item, names: Mapping[int | None, str]) -> str:
    name, *others = (f"**{plain(names[member_id])}**" for member_id in item.named)
    other = "".join(others)
    match item.kind:
        case NewsKind.FIRST_CLEAR:
            return "🎉 " + _("{name} cleared a daily for the first time.", name=name)
        case NewsKind.BEST_DAILY:
            return "🏅 " + _("Yesterday's daily was {name}'s best yet.", name=name)
        case NewsKind.MONTH_LEAD:
            return "🥇 " + _("{name} took the month's lead yesterday.", name=name)
        case NewsKind.WON_DAY:
            return words.labelled(_("Yesterday"), places.who_is_first([name, *others], len(item.named), final=True))
        case NewsKind.STREAK:
            return "🔥 " + ngettext(
                "{name} reached a {n}-day streak.", "{name} reached a {n}-day streak.", item.figure, name=name
            )
        case NewsKind.CLEARED:
            return _("{name} cleared yesterday's daily.", name=name)
        case NewsKind.LONG_RUN:
            return ngettext(
                "{name} played {n} card in a row yesterday.",
                "{name} played {n} cards in a row yesterday.",
                item.figure,
                name=name,
            )
        case NewsKind.COMEBACK:
            return _("{name} came back from {lead} down against {other}.", name=name, other=other, lead=item.figure)
        case NewsKind.TO_SUNDAY:
            return _("{name} against {other} goes to the last day.", name=name, other=other)
        case NewsKind.WON_MATCH if other:
            return _("{name} beat {other}", name=name, other=other)
        case NewsKind.WON_MATCH:
            return _("{name} beat the computer", name=name)
        case NewsKind.TIED_MATCH:
            return _("{name} and {other} tied", name=name, other=other)
