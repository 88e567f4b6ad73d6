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
from bot.model.tour import Animal, Progress, TourMatch
from renderer.paint import signed
from renderer.tour_match import Figure, Side, TourMatchScene, tour_match_png


def details(match: TourMatch, member: Person, progress: Progress, *, has_gain: bool) -> ResultDetails:
    round_, won = match.round, match.stars.won
    to_map = Button(_("Tour"), Tour(round_.rules))
    if not won:
        gain = [Button(_("Turning point"), ShowGain(round_.id))] if has_gain else []
        buttons = [rematch(match), *gain, to_map]
    else:
        onward = to_map._replace(label=_("Next opponent") if progress.next else _("Tour"), style="success")
        buttons = [
            onward,
            *([] if round_.void else [Button(_("Share"), Post(round_.id))]),
            rematch(match)._replace(style="secondary"),
        ]
    text = lines(
        words.penalties(round_.penalties) if round_.penalties else "",
        "🎉 " + _("You have beaten all nine!") if won and match.animal is max(Animal) else "",
        _("An admin voided this result.") if round_.void else "" if won else animals.tip(match.animal, round_.rules),
    )
    headline = _with_stars(_headline(match), match)
    return ResultDetails(text, buttons, _picture(match, member), rival_told=True, headline=headline)


def _with_stars(text: str, match: TourMatch) -> str:
    return f"{text} {'⭐' * sum(match.stars)}".rstrip()


def rematch(match: TourMatch) -> Button:
    return Button(_("Rematch"), TeeOff(match.round.rules, int(match.animal)), "success")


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
    margin = (
        _("{margin} ahead", margin=lead) if lead > 0 else _("{margin} behind", margin=-lead) if lead else _("level")
    )
    return words.labelled(_("Overall") if counted == match.round.hole else _("Earlier holes"), margin)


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

    def told(name: str) -> str:
        rows = ((name, own), (animals.name(animal), theirs))
        figures = (
            words.labelled(
                who, _("{holes}; total {total}", holes=", ".join(each.text for each in row[:-1]), total=row[-1].text)
            )
            for who, row in rows
        )
        earned = ", ".join(label for label, held in stars if held)
        return lines(
            dotted(animals.in_full(animal), subtitle),
            *figures,
            earned and words.labelled(words.stars(sum(match.stars)), earned),
        )

    scene = TourMatchScene(animals.in_full(animal), subtitle, headings, sides, stars)
    return Picture(partial(tour_match_png, scene), told(plain(member.name)), alt=told(one_line(member.name)))


def shared(match: TourMatch, member: Person) -> Screen:
    """The public post of a win."""
    names = {"member": plain(member.name), "name": people.as_computer(animals.badge(match.animal))}
    text = _with_stars(_("{member} beat {name} by {margin}", margin=match.lead, **names), match)
    buttons = [Button(_("Play"), PlayNext(), "success"), Button(_("Tour"), Tour())]
    return Screen([f"### {text}", _picture(match, member), buttons], place=Place.PUBLIC)
