"""A round's scorecard, as a picture and in words."""

from functools import partial

from bot.discord_ui.rounds import plain, scenes
from bot.discord_ui.shared import handicap, words
from bot.discord_ui.transport.screen import Picture
from bot.discord_ui.transport.text import dotted, lines
from bot.locales import _, day_name, ngettext, pgettext
from bot.locales.cards import grade_name, rules_name
from bot.model.rounds import Round, common_grade
from bot.model.views import HoleFigures, Scorecard
from renderer.one_hole import one_hole_png
from renderer.paint import signed
from renderer.scene import OneHoleScene, ScorecardScene, ScorecardWords, ScoreColumn
from renderer.sheets import scorecard_png


def picture(scorecard: Scorecard) -> Picture:
    if scorecard.round.length == 1:
        single = _one_hole(scorecard)
        return Picture(partial(one_hole_png, single), _describe_one_hole(single), plain=partial(plain.one_hole, single))
    scene = _scene(scorecard)
    return Picture(partial(scorecard_png, scene), _describe(scene), plain=partial(plain.scorecard, scene))


def _subtitle(scorecard: Scorecard, state: str = "") -> str:
    grade = grade_name(common_grade(hole.grade for hole in scorecard.holes))
    return dotted(state, grade, rules_name(scorecard.round.rules), day_name(scorecard.day))


def _one_hole(scorecard: Scorecard) -> OneHoleScene:
    round_, [hole], left = scorecard.round, scorecard.holes, scorecard.cards_left
    par, to_par = _("Par {par}", par=signed(hole.par)), None
    if hole.counts:
        label, figure = _("Net") if round_.ranked else _("Score"), round_.total
        outcome = words.cards_left(left) if left else _cleared(-hole.score)
        other = words.score(hole.score) if round_.ranked else words.net(hole.net)
    else:
        label, figure, outcome, other = _("Cards left"), left, "", ""
    if round_.void or round_.given_up or not hole.counts:
        verdict, standing = _no_result(round_), par
    else:
        to_par = figure - hole.par
        verdict = scenes.golf_words(to_par)
        standing = dotted(par, words.against_par(to_par) if words.golf_term(to_par) else "")
        if to_par > 0 and left:  # a hole over par is told in cards
            verdict, standing, outcome = outcome, dotted(par, words.against_par(to_par)), ""
    after = handicap.after(round_, 1) if hole.counts else ""
    return OneHoleScene(
        title=words.round_title(round_),
        subtitle=_subtitle(scorecard),
        label=label,
        figure=signed(figure),
        to_par=to_par,
        verdict=verdict,
        standing=standing,
        outcome=outcome,
        cleared=not left and not round_.void,
        runs_label=_("Runs") if scorecard.runs else _("No card played"),
        runs=scorecard.runs,
        long_run=scenes.LONG_RUN,
        footer=dotted(words.penalties(hole.penalties), after or (other if hole.penalties else "")),
    )


def _cleared(spare: int) -> str:
    if not spare:
        return _("Cleared on the last card")
    return ngettext("Cleared with {n} to spare", "Cleared with {n} to spare", spare)


def _no_result(round_: Round) -> str:
    if round_.void:
        return _("Void")
    if round_.given_up:
        return _("Given up")
    return _("Not finished") if round_.final else _("In play")


def _describe_one_hole(scene: OneHoleScene) -> str:
    runs = _("Runs, longest first: {runs}", runs=", ".join(map(str, scene.runs))) if scene.runs else scene.runs_label
    result = dotted(f"{scene.label} {scene.figure}", scene.verdict, scene.standing)
    told = dotted(scene.title, scene.subtitle), result, dotted(scene.outcome, scene.footer), runs
    return lines(*(f"{sentence}." for sentence in told))


def _column(hole: HoleFigures) -> ScoreColumn:
    """One hole's column. An unfinished hole shows no par, so that each row adds up to its total."""
    if hole.counts:
        return ScoreColumn(str(hole.number), hole.par, hole.score, hole.penalties)
    return ScoreColumn(str(hole.number))


def _scene(scorecard: Scorecard) -> ScorecardScene:
    round_, holes = scorecard.round, scorecard.holes
    unreached = [ScoreColumn(str(number)) for number in range(len(holes) + 1, round_.length + 1)]
    total, verdict = ScoreColumn(_("Total")), _("No hole finished")
    if played := sum(hole.counts for hole in holes):
        total = ScoreColumn(_("Total"), round_.par, round_.score, round_.penalties)
        figure = words.lead_figure(round_.total, ranked=round_.ranked)
        if played < round_.length:
            figure = pgettext("after that many holes", "{figure} after {count}", figure=figure, count=played)
        verdict = dotted(figure, handicap.after(round_, played) or words.against_par(round_.total - round_.par))
    subtitle = _subtitle(scorecard, _no_result(round_) if round_.void or round_.given_up else "")
    labels = ScorecardWords(_("Hole"), _("Par"), _("Score"), _("Penalties"), pgettext("penalties", "Pen."), _("Net"))
    columns = (*(_column(hole) for hole in holes), *unreached)
    return ScorecardScene(words.round_title(round_), subtitle, columns, total, round_.ranked, verdict, labels)


def _describe(scene: ScorecardScene) -> str:
    told = [_line(_("Hole {number}", number=hole.heading), hole) for hole in scene.holes]
    return lines(f"{scene.verdict}.", f"{scene.subtitle}.", *told, _line(_("Total"), scene.total))


def _line(name: str, column: ScoreColumn) -> str:
    if column.par is None or column.score is None:
        return ""
    return _(
        "{hole}: par {par}, score {score}, penalties {penalties}, net {net}.",
        hole=name,
        par=signed(column.par),
        score=signed(column.score),
        penalties=column.penalties,
        net=signed(column.score + (column.penalties or 0)),
    )
