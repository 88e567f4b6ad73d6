"""One member's stats, and their personal bests."""

from functools import partial

from bot.discord_ui.features.menu.actions import Menu
from bot.discord_ui.features.seasons.actions import Trophies
from bot.discord_ui.features.standings import actions
from bot.discord_ui.rounds.plain import form_chart
from bot.discord_ui.shared import handicap, newcomers, words
from bot.discord_ui.shared.streaks import catch_up_buttons, catch_up_offer
from bot.discord_ui.transport.screen import GREEN, Button, Picture, Screen
from bot.discord_ui.transport.text import dotted, lines, plain, small
from bot.engine.rules import Rules
from bot.locales import N_, _, ngettext, percent, pgettext, tenths
from bot.locales.cards import grade_name, rules_name
from bot.model.members import Preferences
from bot.model.rounds import COURSE
from bot.model.standings import Best, Bests, HoleStats, Rivalry, Stats
from renderer.paint import signed
from renderer.scene import FormScene, FormWords
from renderer.sheets import form_png


def _best_line(bests: Bests, rules: Rules) -> str:
    def told(message: str, best: Best | None) -> str:
        return _(message, score=signed(best.strokes), grade=grade_name(best.grade)) if best else ""

    hole = told(N_("hole **{score}** ({grade})"), bests.get((rules, 1)))
    course = told(N_("course **{score}** ({grade})"), bests.get((rules, COURSE)))
    return words.labelled(rules_name(rules), dotted(hole, course) or _("not played yet"))


def personal_bests(bests: Bests, preferences: Preferences) -> Screen:
    text = lines(
        f"## 🏅 {_('Personal bests')}",
        *(_best_line(bests, rules) for rules in Rules),
        small(_("By score, anywhere. Replays do not count.")),
    )
    return Screen([text, [Button(_("Stats"), actions.Stats()), Button(_("Menu"), Menu())]], preferences, GREEN)


def _average(strokes: float) -> str:
    if strokes > 0:
        return _("**{strokes} over par** on average", strokes=tenths(strokes))
    if strokes < 0:
        return _("**{strokes} under par** on average", strokes=tenths(-strokes))
    return _("**Level par** on average")


def _holes(holes: HoleStats) -> str:
    played = ngettext("**{n} hole** played here", "**{n} holes** played here", holes.played)
    small_print = small(
        dotted(
            ngettext("{n} penalty", "{n} penalties", holes.penalties),
            _("{count} in play", count=holes.in_play) if holes.in_play else "",
            _("{count} abandoned", count=holes.abandoned) if holes.abandoned else "",
            _("{count} replayed", count=holes.replayed) if holes.replayed else "",
        )
    )
    if not holes.played:
        return lines(played, small_print)
    return lines(
        dotted(played, _("**{share}** cleared", share=percent(holes.cleared / holes.played))),
        _average(round(holes.over_par / holes.played, 1)),
        _("Longest run **{count}**", count=holes.longest_run),
        small_print,
        small(_("Against par, practice goes by score, and dailies and races by net.")) if holes.penalties else "",
    )


def _rivalry(rival: Rivalry) -> str:
    figures = {"name": plain(rival.name), "won": rival.won, "lost": rival.lost, "level": rival.level}
    if rival.level:
        return _("Against {name}: won {won}, lost {lost}, level {level}", **figures)
    return _("Against {name}: won {won}, lost {lost}", **figures)


def _form(recent: list[tuple[int, bool]]) -> Picture:
    labels = FormWords(
        subtitle=_("Strokes against par · up is better"),
        par=_("Par"),
        level=pgettext("level par, in one letter", "E"),
        cleared=_("cleared"),
        newest=_("newest on the right"),
    )
    scene = FormScene(ngettext("Last {n} hole", "Last {n} holes", len(recent)), tuple(recent), labels)
    results = [words.against_par(strokes) + (f", {labels.cleared}" if cleared else "") for strokes, cleared in recent]
    told = _("{title}, oldest first: {results}.", title=scene.title, results="; ".join(results))
    return Picture(partial(form_png, scene), told, plain=partial(form_chart, scene))


def stats(found: Stats, preferences: Preferences, *, own: bool) -> Screen:
    tally, streak = found.tally, found.streak
    best_lines = [_best_line(found.bests, rules) for rules in Rules if (rules, 1) in found.bests]
    days, races = ngettext("{n} day", "{n} days", tally.dailies), ngettext("{n} race", "{n} races", tally.races)
    text = lines(
        f"## {plain(tally.name)}",
        _holes(found.holes),
        lines(f"### {_('Bests')}", *best_lines) if best_lines else "",
        f"### {_('Dailies')}",
        "🔥 " + _("Streak **{days}** · best {best} · cover {covers}", **streak._asdict()),
        newcomers.cover_explained(),
        catch_up_offer(streak),
        ngettext("{n} point from {days}", "{n} points from {days}", tally.points, days=days),
        handicap.in_stats(found.handicap),
        f"### {_('Races')}",
        ngettext("**{n} win** in {races}", "**{n} wins** in {races}", tally.wins, races=races),
        *map(_rivalry, found.rivals),
    )
    trophies = Button(_("Trophies"), Trophies(str(tally.member_id)))
    buttons = [Button(_("Leaderboard"), actions.Leaderboard()), trophies, Button(_("Menu"), Menu())]
    parts = (text, catch_up_buttons(streak) if own else "", _form(found.recent) if found.recent else "", buttons)
    return Screen(parts, preferences, GREEN)
