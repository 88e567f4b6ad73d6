from bot.discord_ui.features.menu import actions, home, screens, unfinished
from bot.discord_ui.rounds.present import go_back_to, present
from bot.discord_ui.shared import kinds, up_next
from bot.discord_ui.shared.new_rounds import nothing_yet
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Button, Screen
from bot.engine.grades import GRADED
from bot.locales import _
from bot.model.refusals import NotOnOffer
from bot.services.members import profile
from bot.services.play import giving_up, history

_ROUNDS_PER_PAGE = 4
_ROUNDS_SEARCHED = 25

feature = Feature()
feature.menu_button = lambda: Button(_("Menu"), actions.Menu())


@feature.on(actions.Menu)
async def show_menu(request: Request, asked: actions.Menu) -> Screen:
    ctx, player = request.ctx, request.player
    if asked.round_id:
        await history.leave(ctx, player, asked.round_id)
    found = await history.latest(ctx, player, 0, _ROUNDS_SEARCHED, unfinished=True)
    left = [round_ for round_ in found if round_.id == asked.round_id]
    current = await history.view_without_hint(ctx, player, (left or found)[0].id) if found else None
    return home.screen(
        home.Home(
            returning=await history.has_been_away(ctx, player),
            waiting=await up_next.waiting(request),
            suggestion=await up_next.suggestion(request),
            statuses=[await kind.menu_status(request, current.round.id if current else 0) for kind in kinds.every()],
            unfinished=current,
            other_rounds=len(found) > 1,
        ),
        await profile.preferences(ctx, player),
    )


@feature.on(actions.More)
async def more(_request: Request, _asked: actions.More) -> Screen:
    return screens.more()


@feature.on(actions.Terms)
async def terms(request: Request, _asked: actions.Terms) -> Screen:
    return screens.terms(await profile.preferences(request.ctx, request.player))


@feature.on(actions.SwitchRules)
async def switch_rules(request: Request, asked: actions.SwitchRules) -> Screen:
    await profile.prefer(request.ctx, request.player, rules=asked.rules)
    return await terms(request, actions.Terms())


@feature.on(actions.SwitchGrade)
async def switch_grade(request: Request, asked: actions.SwitchGrade) -> Screen:
    if asked.grade not in GRADED:
        raise NotOnOffer
    await profile.prefer(request.ctx, request.player, grade=asked.grade)
    return await terms(request, actions.Terms())


@feature.on(actions.AskToGiveUp)
async def ask_to_give_up(request: Request, asked: actions.AskToGiveUp) -> Screen:
    play = await history.view_without_hint(request.ctx, request.player, asked.round_id)
    return await (present if play.round.final else unfinished.confirm)(request, play)


@feature.on(actions.GiveUp)
async def give_up(request: Request, asked: actions.GiveUp) -> Screen:
    play = await giving_up.give_up(request.ctx, request.player, asked.revision)
    return await (present if play.round.final else unfinished.confirm)(request, play)


@feature.on(actions.Resume)
async def resume(request: Request, asked: actions.Resume) -> Screen:
    """List the rounds that are due and then the unfinished ones, or go straight to the only unfinished one."""
    ctx, player, start = request.ctx, request.player, asked.page * _ROUNDS_PER_PAGE
    waiting = await up_next.all_waiting(request)
    due = [each.row for each in waiting[start : start + _ROUNDS_PER_PAGE]]
    room = _ROUNDS_PER_PAGE - len(due)
    found = await history.latest(ctx, player, max(0, start - len(waiting)), room + 1, unfinished=True)
    if not (due or found):
        nothing = _("You have no unfinished round. Start one?")
        return await resume(request, actions.Resume()) if asked.page else nothing_yet(nothing)
    if len(found) == 1 and not (due or asked.page):
        return await go_back_to(request, found[0].id, post=True)
    shown = [await history.view_without_hint(ctx, player, round_.id) for round_ in found[:room]]
    more = len(found) > room or len(waiting) > start + _ROUNDS_PER_PAGE
    return unfinished.choose(due, shown, asked.page, more, await profile.preferences(ctx, player))


@feature.on(actions.Scorecard)
async def scorecard(request: Request, asked: actions.Scorecard) -> Screen:
    ctx, player = request.ctx, request.player
    found = await history.latest(ctx, player, asked.back, 2)
    if not found and asked.back:
        return await scorecard(request, actions.Scorecard())
    if not found:
        return nothing_yet(_("You have no scorecard yet. Play a round?"))
    return screens.scorecard(await history.scorecard(ctx, player, found[0].id), asked.back, len(found) > 1)
