import logging
from dataclasses import replace

from bot.discord_ui.features.check import actions, screens, trials
from bot.discord_ui.features.check.screens import Finding
from bot.discord_ui.shared.managers import managed_club
from bot.discord_ui.shared.whose import discord_id_in
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Place, Screen, notice
from bot.discord_ui.transport.text import when
from bot.locales import _
from bot.model.announcements import PostFailure
from bot.model.clubs import Club
from bot.services.clubs import posting_rules, settings

log = logging.getLogger(__name__)

_TRIAL_HOLDS_MINUTES = 15
"""An answer to the last question starts the check again after this long, because the channel may have changed."""

feature = Feature()


@feature.on(actions.Begin)
async def begin(request: Request, _asked: actions.Begin) -> Screen:
    managed_club(request)
    return screens.first()


@feature.on(actions.Replace)
async def replace_picture(request: Request, _asked: actions.Replace) -> Screen:
    managed_club(request)
    return screens.second()


@feature.on(actions.TryCard)
async def try_card(request: Request, asked: actions.TryCard) -> Screen:
    """Post and edit the test card. If Discord takes all that, ask the manager what the card shows."""
    club = await settings.of_club(request.ctx, managed_club(request))
    channel_id = club.channel_id or request.interaction.channel_id or 0
    if refusal := await _too_many_posts(request, channel_id):
        return refusal
    on_card = await trials.card(request, channel_id)
    if any(finding.remedy for finding in on_card):
        return await _report(request, club, on_card, channel_id, replaced=asked.replaced)
    return screens.third(channel_id, _minute(request), replaced=asked.replaced)


@feature.on(actions.ReplaceOnCard)
async def replace_on_card(request: Request, _asked: actions.ReplaceOnCard) -> Screen:
    managed_club(request)
    with request.for_the_club():
        return replace(screens.pressed_card(), place=Place.HERE)


@feature.on(actions.Report)
async def report(request: Request, asked: actions.Report) -> Screen:
    club = await settings.of_club(request.ctx, managed_club(request))
    if not 0 <= _minute(request) - asked.minute <= _TRIAL_HOLDS_MINUTES:
        return screens.first()
    channel_id = discord_id_in(asked.channel)
    if refusal := await _too_many_posts(request, channel_id):
        return refusal
    on_card = trials.card_as_seen(channel_id, replaced=asked.card_replaced)
    return await _report(request, club, on_card, channel_id, replaced=asked.replaced)


def _minute(request: Request) -> int:
    """The time in minutes, cut to the six digits that a button's number can have."""
    return int(request.ctx.clock() // 60) % 1_000_000


async def _too_many_posts(request: Request, channel_id: int) -> Screen | None:
    """Count a step against the limit on posts. That also limits its DMs: Discord counts refused ones towards a ban."""
    limit = await posting_rules.admit(request.ctx, request.player, [channel_id])
    if isinstance(limit, posting_rules.TooManyPosts):
        return notice(_("You have posted a lot just now. Check again {when}.", when=when(limit.until)))
    return None


async def _report(request: Request, club: Club, on_card: list[Finding], channel_id: int, *, replaced: bool) -> Screen:
    """Run the remaining trials. `on_card` has the findings on the test card in that channel, its posting first."""
    upload, club_id = await trials.deferred_upload(request), club.id
    findings = [trials.picture(upload, replaced=replaced), upload, *on_card, await trials.reminder(request)]
    findings += trials.settings_of(request, club)
    if request.bot_is_here:
        findings += await trials.scheduled_posts(request, channel_id)
    can_post = not on_card[0].remedy
    retried = can_post and await settings.retry_failed_post(request.ctx, club_id)
    log.info("Club %s ran the check: %s of %s worked", club_id, sum(not f.remedy for f in findings), len(findings))
    # A word filter that blocked the day's card may block it again, so the report does not promise that card.
    on_its_way = retried and club.post_failure is not PostFailure.REFUSED
    return screens.report(
        findings, animated=not upload.remedy, retried=on_its_way, offer_post=can_post and not club.channel_id
    )
