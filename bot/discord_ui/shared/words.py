"""Small pieces of wording that many features share."""

from collections.abc import Iterable
from typing import Any

from bot.discord_ui.shared import kinds
from bot.discord_ui.transport.text import dotted, lines, plain, small
from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.locales import N_, _, list_of, ngettext, pgettext, tenths
from bot.locales import tenths as in_tenths
from bot.locales.cards import grade_name, rules_name
from bot.model.contests import Voids
from bot.model.ranking import Placed
from bot.model.rounds import Round
from renderer.paint import signed

_NAMED = 4


def name(member: str | None) -> str:
    return _("A former member") if member is None else plain(member)


def penalties(count: int) -> str:
    return ngettext("{n} penalty", "{n} penalties", count) if count else _("no penalties")


def net(strokes: int, *, leading: bool = False) -> str:
    """Word a net figure. Here and below, `leading` asks for the form that starts a line."""
    return _("Net {net}", net=signed(strokes)) if leading else _("net {net}", net=signed(strokes))


def score(strokes: int, *, leading: bool = False) -> str:
    return _("Score {score}", score=signed(strokes)) if leading else _("score {score}", score=signed(strokes))


def lead_figure(strokes: int, *, ranked: bool) -> str:
    """Word a round's leading figure, which is the score in practice and net in ranked play."""
    return net(strokes, leading=True) if ranked else score(strokes, leading=True)


def against_par(strokes: int, *, leading: bool = False) -> str:
    if strokes > 0:
        return _("{strokes} over par", strokes=strokes)
    if strokes < 0:
        return _("{strokes} under par", strokes=-strokes)
    return _("Level par") if leading else _("level par")


def cards_left(count: int) -> str:
    return ngettext("{n} card left", "{n} cards left", count)


def stars(count: int) -> str:
    return ngettext("{n} star", "{n} stars", count)


def golf_term(strokes: int) -> str:
    """What a golfer calls a hole that far under par. A hole at par or over it is not named."""
    terms = {-4: N_("Condor"), -3: N_("Albatross"), -2: N_("Eagle"), -1: N_("Birdie")}
    return _(terms[strokes]) if strokes in terms else ""


def stopwatch(seconds: float) -> str:
    minutes, tenths = divmod(round(seconds * 10), 600)
    if minutes < 60:
        return f"{minutes}:{in_tenths(tenths / 10):0>4}"
    hours, minutes = divmod(minutes, 60)
    return _("{hours}h {minutes}m {seconds}s", hours=hours, minutes=f"{minutes:02}", seconds=f"{tenths // 10:02}")


def place(row: Placed[Any]) -> str:
    return pgettext("a tied place", "T{place}", place=row.place) if row.tied else str(row.place)


def who_voided(voids: Iterable[Voids]) -> str:
    """The lines of a contest's card that name each manager who has voided a result in it."""
    return lines(*(small(_voided(*each)) for each in voids))


def _voided(manager: str | None, count: int, restored: bool) -> str:
    who = name(manager)
    if restored:
        return ngettext(
            "{name} voided {n} result, since restored.", "{name} voided {n} results, since restored.", count, name=who
        )
    return ngettext("{name} voided {n} result.", "{name} voided {n} results.", count, name=who)


def page_of(page: int, pages: int) -> str:
    return _("Page {page} of {pages}", page=page + 1, pages=pages) if pages > 1 else ""


def deal_terms(rules: Rules, grade: Grade | None) -> str:
    return dotted(grade_name(grade), rules_name(rules))


def deal_in_full(rules: Rules, grade: Grade | None) -> str:
    """A deal's grade and rules, each with a label, for a post whose reader may not know what the names mean."""
    return dotted(_("Difficulty: {grade}", grade=grade_name(grade)), rules_in_full(rules))


def rules_in_full(rules: Rules) -> str:
    return _("{rules} rules", rules=rules_name(rules))


def unusual_terms(rules: Rules, *, handicapped: bool = False) -> str:
    """Name the rules unless they are Standard, and say if handicaps count."""
    return dotted("" if rules is Rules.STANDARD else rules_in_full(rules), _("with handicaps") if handicapped else "")


def labelled(label: str, value: str) -> str:
    return _("{label}: {value}", label=label, value=value)


def round_title(round_: Round) -> str:
    return kinds.of(round_.kind).title(round_)


def round_summary(round_: Round) -> str:
    if round_.net is not None:
        state = net(round_.net) if round_.ranked else score(round_.score)
        state = dotted(state, _("given up") if round_.given_up else "")
    elif round_.final:
        state = _("given up") if round_.given_up else _("not finished")
    elif round_.length > 1:
        state = _("hole {number} of {length}", number=round_.hole, length=round_.length)
    else:
        state = _("in play")
    return dotted(round_title(round_), rules_name(round_.rules), state, _("void") if round_.void else "")


def strokes(value: float) -> str:
    return tenths(value).replace("-", "−")


def named(names: list[str]) -> str:
    if len(names) <= _NAMED:
        return list_of([f"**{plain(name)}**" for name in names])
    others = ngettext("{n} other", "{n} others", len(names) - _NAMED + 1)
    return list_of([*(f"**{plain(name)}**" for name in names[: _NAMED - 1]), others])


def clock_face(minute: int) -> str:
    """A time of day, from the minutes after midnight."""
    return f"{minute // 60:02}:{minute % 60:02}"
