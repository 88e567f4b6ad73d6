"""A leaderboard's first line: who leads, and where the reader is."""

from typing import Any

from bot.discord_ui.shared.places import ordinal, who_is_first
from bot.discord_ui.shared.words import named
from bot.discord_ui.transport.text import plain
from bot.locales import _
from bot.model.standings import Page


def headline(page: Page[Any], *, public: bool, final: bool) -> str:
    """`final` says that the table can no longer change."""
    own = None if public else page.own
    if own and own.place == 1:
        return f"### {_own_lead(page, final=final)}"
    if not page.size and not (page.asker_excluded and not public):
        return f"### {_('Nobody is on this table.') if final else _('Nobody is on this table yet. Be the first!')}"
    return "### " + " ".join(
        filter(None, (_leaders(page, final=final), "" if public else own_place(page, final=final)))
    )


def _own_lead(page: Page[Any], *, final: bool) -> str:
    if len(page.leaders) > 1:
        return _("You shared the win.") if final else _("You share the lead.")
    if page.size == 1:
        return _("Only you are on this table.")
    return (
        _("You won, in a field of {size}.", size=page.size)
        if final
        else _("You lead a field of {size}.", size=page.size)
    )


def _leaders(page: Page[Any], *, final: bool) -> str:
    return who_is_first([plain(row.entry.name) for row in page.leaders[:2]], len(page.leaders), final=final)


def past_headline(page: Page[Any], *, public: bool) -> str:
    """The first line of a week's or a month's table as it stood on an earlier day."""
    if not page.size:
        return f"### {_('Nobody is on this table.')}"
    led = _("First on that day: {names}.", names=named([row.entry.name for row in page.leaders]))
    return f"### {led} {'' if public or page.own in page.leaders else own_place(page, final=True)}".rstrip()


def own_place(page: Page[Any], *, final: bool) -> str:
    if page.asker_excluded:
        return _("You are excluded from this club's tables.")
    if page.own is None:
        return _("You are not on this table.") if final else _("You are not on this table yet.")
    figures = {"place": ordinal(page.own.place), "size": page.size}
    if page.own.tied:
        return (
            _("You tied for {place} of {size}.", **figures)
            if final
            else _("You are joint {place} of {size}.", **figures)
        )
    return _("You came {place} of {size}.", **figures) if final else _("You are {place} of {size}.", **figures)
