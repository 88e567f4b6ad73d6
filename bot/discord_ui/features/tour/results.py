"""How a match stands: on its board, in its result, and in its post for the channel."""

from functools import partial

from bot.discord_ui.features.play.actions import Post
from bot.discord_ui.features.tour import animals
from bot.discord_ui.features.tour.actions import PlayNext, ShowGain, TeeOff, Tour
from bot.discord_ui.shared import people, words
from bot.discord_ui.shared.kinds import ResultDetails
from bot.discord_ui.transport.screen import Button, Picture, Place, Screen
from bot.discord_ui.transport.text import dotted, lines, one_line, plain
from bot.locales import _
from bot.model.members import Person
from bot.model.rounds import Round
from bot.model.tour import Animal, Progress, TourMatch
from renderer.paint import signed
from renderer.tour_match import Figure, Side, TourMatchScene, tour_match_png


def details(match: TourMatch, member: Person, progress: Progress, *, has_gain: bool) -> ResultDetails:
    round_, won = match.round, match.stars.won
    text = lines(
        words.penalties(round_.penalties) if round_.penalties else "",
        _("A manager voided this result.") if round_.void else "",
        "🎉 " + _("You have beaten all nine!") if won and match.animal is max(Animal) else "",
        "" if won else animals.tip(match.animal, round_.rules),
    )
    buttons = _after_a_win(match, progress) if won else _after_no_win(match, has_gain)
    headline = _with_stars(_headline(match), match)
    return ResultDetails(text, buttons, _picture(match, member), rival_told=True, headline=headline)


def _after_a_win(match: TourMatch, progress: Progress) -> list[Button]:
    onward = Button(_("Next opponent") if progress.next else _("Tour"), Tour(match.round.rules), "success")
    share = [] if match.round.void else [Button(_("Share"), Post(match.round.id))]
    return [onward, *share, rematch(match.round)._replace(style="secondary")]


def _after_no_win(match: TourMatch, has_gain: bool) -> list[Button]:
    turning_point = [Button(_("Turning point"), ShowGain(match.round.id))] if has_gain else []
    return [rematch(match.round), *turning_point, Button(_("Tour"), Tour(match.round.rules))]


def _with_stars(text: str, match: TourMatch) -> str:
    return f"{text} {'⭐' * sum(match.stars)}".rstrip()


def rematch(round_: Round) -> Button:
    return Button(_("Rematch"), TeeOff(round_.rules, int(Animal.of(round_))), "success")


def _headline(match: TourMatch) -> str:
    name, lead = animals.name(match.animal), match.lead or 0
    if match.round.given_up:
        return _("You gave up, so {name} wins", name=name)
    if lead > 0:
        return _("You beat {name} by {margin}", name=name, margin=lead)
    return _("{name} won by {margin}", name=name, margin=-lead) if lead else _("A tie with {name}", name=name)


def standing(match: TourMatch) -> str:
    """The board's line on how the match stands."""
    counted = sum(hole.own is not None for hole in match.holes)
    if not counted:
        return _("The lower total wins.")
    if (lead := match.lead) is None:
        return _("{name} is still thinking.", name=animals.name(match.animal))
    margin = _("{margin} ahead", margin=lead) if lead > 0 else _("{margin} behind", margin=-lead)
    return words.labelled(
        _("Overall") if counted == match.round.hole else _("Earlier holes"), margin if lead else _("level")
    )


def _columns(match: TourMatch) -> list[tuple[str, Figure, Figure]]:
    """The heading and both sides' figures, for each hole and then for the total."""

    def figure(net: int | None, other: int | None) -> Figure:
        return Figure("–") if net is None else Figure(signed(net), other is not None and net < other)

    own, lead = match.round.net, match.lead
    total = own, None if own is None or lead is None else own + lead
    named = [*((str(number), *hole) for number, hole in enumerate(match.holes, 1)), (_("Total"), *total)]
    return [(heading, figure(mine, theirs), figure(theirs, mine)) for heading, mine, theirs in named]


def _picture(match: TourMatch, member: Person) -> Picture:
    animal, (headings, own, theirs) = match.animal, zip(*_columns(match), strict=True)
    place = _("Computer player {number} of {count}", number=int(animal), count=len(Animal))
    subtitle = dotted(place, words.unusual_terms(match.round.rules))
    stars = tuple(zip((_("Win"), _("Win with no help"), _("Win every hole")), match.stars, strict=True))
    sides = Side(people.badge(member), own), Side(animals.badge(animal), theirs)

    scene = TourMatchScene(animals.in_full(animal), subtitle, headings, sides, stars)
    return Picture(
        partial(tour_match_png, scene),
        _describe(scene, plain(member.name)),
        alt=_describe(scene, one_line(member.name)),
    )


def _describe(scene: TourMatchScene, member_name: str) -> str:
    def row(name: str, side: Side) -> str:
        *holes, total = (figure.text for figure in side.figures)
        return words.labelled(name, _("{holes}; total {total}", holes=", ".join(holes), total=total))

    (own, theirs), earned = scene.sides, [label for label, held in scene.stars if held]
    return lines(
        dotted(scene.headline, scene.subtitle),
        row(member_name, own),
        row(theirs.badge.name, theirs),
        words.labelled(words.stars(len(earned)), ", ".join(earned)) if earned else "",
    )


def shared(match: TourMatch, member: Person) -> Screen:
    """The public post of a win."""
    names = {"member": plain(member.name), "name": people.as_computer(animals.name(match.animal))}
    text = _with_stars(_("{member} beat {name} by {margin}", margin=match.lead, **names), match)
    buttons = [Button(_("Play"), PlayNext(), "success"), Button(_("Tour"), Tour())]
    return Screen([f"### {text}", _picture(match, member), buttons], place=Place.PUBLIC)
