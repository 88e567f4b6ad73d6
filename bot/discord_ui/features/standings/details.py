"""The parts of a member's stats that are one press in, and their personal bests."""

from collections.abc import Callable
from functools import partial

from bot.discord_ui.features.standings import actions
from bot.discord_ui.rounds.plain import form_chart
from bot.discord_ui.shared import handicap, words
from bot.discord_ui.shared.streaks import catch_up_buttons, catch_up_offer
from bot.discord_ui.transport.screen import Button, Choice, Option, Picture, Screen
from bot.discord_ui.transport.text import dotted, lines, plain
from bot.engine.rules import Rules
from bot.locales import N_, _, ngettext, percent, pgettext, tenths
from bot.locales.cards import grade_name, rules_name
from bot.model.matches import Record
from bot.model.rounds import COURSE
from bot.model.standings import Best, Bests
from bot.model.stats import RecentHole, Rivalry, Stats
from renderer.paint import signed
from renderer.scene import FormScene, FormWords
from renderer.sheets import form_png


def _best_lines(bests: Bests) -> str:
    def told(message: str, best: Best | None) -> str:
        return _(message, score=signed(best.strokes), grade=grade_name(best.grade)) if best else ""

    def line(rules: Rules) -> str:
        hole = told(N_("hole **{score}** ({grade})"), bests.get((rules, 1)))
        course = told(N_("course **{score}** ({grade})"), bests.get((rules, COURSE)))
        return words.labelled(rules_name(rules), dotted(hole, course)) if hole or course else ""

    if not bests:
        return _("No hole finished")
    return lines(_("Lowest scores, before penalties:"), *map(line, Rules))


def personal_bests(bests: Bests) -> Screen:
    text = lines(f"### 🏅 {_('Your bests in all your clubs')}", _best_lines(bests))
    return Screen([text, [Button(_("Stats"), actions.Stats())]])


def _average(strokes: float) -> str:
    if strokes > 0:
        return _("**{strokes} over par** on average", strokes=tenths(strokes))
    if strokes < 0:
        return _("**{strokes} under par** on average", strokes=tenths(-strokes))
    return _("**Level par** on average")


def _holes(found: Stats) -> str:
    holes = found.holes
    played = ngettext("**{n} hole** played", "**{n} holes** played", holes.played)
    others = dotted(
        ngettext("{n} penalty", "{n} penalties", holes.penalties) if holes.penalties else "",
        _("{count} in play", count=holes.in_play) if holes.in_play else "",
        _("{count} abandoned", count=holes.abandoned) if holes.abandoned else "",
        _("{count} replayed", count=holes.replayed) if holes.replayed else "",
    )
    if not holes.played:
        return lines(played, others)
    cleared = _("**{share}** cleared", share=percent(holes.cleared / holes.played))
    return lines(dotted(played, cleared), _average(round(holes.over_par / holes.played, 1)), others)


def _form(recent: list[RecentHole]) -> Picture:
    labels = FormWords(
        subtitle=_("Strokes against par · up is better"),
        par=_("Par"),
        level=pgettext("level par, in one letter", "E"),
        cleared=_("cleared"),
        newest=_("newest on the right"),
    )
    holes = tuple((hole.over_par, hole.score <= 0) for hole in recent)
    scene = FormScene(ngettext("Last {n} hole", "Last {n} holes", len(holes)), holes, labels)
    results = [words.against_par(strokes) + (f", {labels.cleared}" if cleared else "") for strokes, cleared in holes]
    told = _("{title}, oldest first: {results}.", title=scene.title, results="; ".join(results))
    return Picture(partial(form_png, scene), told, plain=partial(form_chart, scene))


def streak_warning(found: Stats) -> str:
    elsewhere = "⏳ " + _("A streak in another club is at risk. Open `/golf stats` there to keep it.")
    return catch_up_offer(found.streak) or (elsewhere if found.at_risk_elsewhere else "")


def _dailies(found: Stats) -> str:
    days = ngettext("{n} day", "{n} days", found.points.days)
    cover = _("Every seventh day earns cover, which keeps a streak through one missed day. You can hold two.")
    return lines(
        "🔥 " + _("Streak **{days}** · best {best} · cover {covers}", **found.streak._asdict()),
        ngettext("{n} point from {days}", "{n} points from {days}", found.points.points, days=days),
        streak_warning(found) or cover,
    )


def rivalry(rival: Rivalry) -> str:
    def told(message: str, record: Record) -> str:
        tied = _("{count} tied", count=record.level) if record.level else ""
        return ", ".join(filter(None, (_(message, won=record.won, lost=record.lost), tied))) if any(record) else ""

    records = dotted(
        told(N_("dailies {won}–{lost}"), rival.dailies),
        told(N_("matches {won}–{lost}"), rival.matches),
        told(N_("races {won}–{lost}"), rival.races),
    )
    return words.labelled(_("Against {name}", name=plain(rival.name)), records)


def _head_to_head(found: Stats) -> str:
    return lines(*map(rivalry, found.rivals)) or _("No daily, match or race against another member yet")


def _races(found: Stats) -> str:
    races = ngettext("{n} race", "{n} races", found.wins.races)
    won = ngettext("**{n} win** in {races}", "**{n} wins** in {races}", found.wins.wins, races=races)
    if not found.wins.wins:
        return _("No win yet in {races}", races=races) if found.wins.races else _("No race yet")
    return won


PARTS: dict[str, tuple[str, Callable[[Stats], str]]] = {
    "holes": (N_("Holes"), _holes),
    "bests": (N_("Bests"), lambda found: _best_lines(found.bests)),
    "dailies": (N_("Dailies"), _dailies),
    "handicap": (N_("Handicap"), lambda found: handicap.in_stats(found.handicap)),
    "races": (N_("Races"), _races),
    "rivals": (N_("Head to head"), _head_to_head),
}
"""Each part's title and text, by its name in buttons, which must never change."""


def menu(found: Stats, shown: str) -> Choice:
    options = [
        Option(_(title), actions.Stats(str(found.person.id), part), chosen=part == shown)
        for part, (title, _text) in PARTS.items()
    ]
    return Choice(_("More figures"), options)


def screen(found: Stats, part: str, *, own: bool) -> Screen:
    title, text = PARTS[part]
    parts = (
        lines(f"### {dotted(plain(found.person.name), _(title))}", text(found)),
        catch_up_buttons(found.streak) if own and part == "dailies" else [],
        _form(found.recent) if part == "holes" and found.recent else "",
        menu(found, part),
        [Button(_("Back"), actions.Stats(str(found.person.id)))],
    )
    return Screen(parts)
