"""A member's line, as a GIF or one move at a time."""

from dataclasses import replace

from bot.discord_ui.features.watching.actions import StepMember, WatchMember
from bot.discord_ui.rounds import animation, scenes
from bot.discord_ui.shared import words
from bot.discord_ui.transport.screen import Button, Choice, Option, Part, Screen
from bot.discord_ui.transport.text import dotted, lines, small
from bot.locales import _, day_name
from bot.model.members import Preferences
from bot.model.views import HoleFigures
from bot.services.clubs.watching import MembersLine
from renderer.paint import signed


def _figures(hole: HoleFigures) -> str:
    if not hole.counts:
        return dotted(_("Not finished"), words.penalties(hole.penalties))
    return dotted(words.net(hole.net, leading=True), words.score(hole.score), words.penalties(hole.penalties))


def members_line(watched: MembersLine, preferences: Preferences, gif: bytes) -> Screen:
    (round_, day), hole = watched.result, watched.hole
    title = _("{name}'s line", name=words.name(watched.name))
    text = lines(
        f"### {dotted(title, _('Hole {number}', number=hole.number) if round_.length > 1 else '')}",
        _figures(hole),
        small(dotted(_("Par {par}", par=signed(hole.par)), _("best possible {best}", best=signed(hole.best or 0)))),
        small(dotted(day_name(day), words.round_summary(round_))),
    )
    others = [
        Option(_("Hole {number}", number=h.number), WatchMember(round_.id, h.number), _figures(h), chosen=h == hole)
        for h in watched.holes
    ]
    parts: list[Part] = [
        text,
        animation.picture(watched.line, gif),
        Choice(_("Watch another hole"), others) if len(others) > 1 else "",
        [Button(_("Step through"), StepMember(round_.id, hole.number), "primary")],
    ]
    return Screen(parts, preferences)


def step(watched: MembersLine, asked: StepMember, poor: list[int], preferences: Preferences) -> Screen:
    """One move of a member's line. `poor` has the numbers, from 1, of the moves that looked poor to the coach."""
    line, last = watched.line, len(watched.line.moves)
    ply = min(asked.ply, last)
    progress = _("Move {number} of {count}", number=ply + 1, count=last) if ply < last else _("The end")
    title = _("{name}'s line", name=words.name(watched.name))
    next_poor = next((number - 1 for number in poor if number - 1 > ply), None)
    moving = [
        Button(_("Back"), replace(asked, ply=max(0, ply - 1)), enabled=ply > 0),
        Button(_("Next"), replace(asked, ply=min(last, ply + 1)), "primary", enabled=ply < last),
        Button(_("To the end"), replace(asked, ply=last), enabled=ply < last)
        if next_poor is None
        else Button(_("Next poor move"), replace(asked, ply=next_poor)),
    ]
    parts: list[Part] = [
        f"**{dotted(title, progress)}**",
        scenes.picture(animation.frames(line)[ply], line.boards[ply]),
        moving,
        _("This move looked poor to the coach.") if ply + 1 in poor else "",
        [Button(_("GIF"), WatchMember(asked.round_id, asked.hole))],
    ]
    return Screen(parts, preferences)
