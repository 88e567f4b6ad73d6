from bot.discord_ui.features.watching.actions import WatchMember
from bot.discord_ui.rounds import animation
from bot.discord_ui.shared import words
from bot.discord_ui.transport.screen import Choice, Option, Part, Screen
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
    ]
    return Screen(parts, preferences)
