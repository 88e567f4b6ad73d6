import logging

from bot.discord_ui.features.check import actions, screens, trials
from bot.discord_ui.shared.managers import managed_club
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen, notice
from bot.discord_ui.transport.text import when
from bot.locales import _
from bot.model.announcements import PostFailure
from bot.services.clubs import posting_rules, settings

log = logging.getLogger(__name__)

feature = Feature()


@feature.on(actions.Begin)
async def begin(request: Request, _asked: actions.Begin) -> Screen:
    managed_club(request)
    return screens.first()


@feature.on(actions.Replace)
async def replace_picture(request: Request, _asked: actions.Replace) -> Screen:
    managed_club(request)
    return screens.second()


@feature.on(actions.CheckTheRest)
async def check_the_rest(request: Request, asked: actions.CheckTheRest) -> Screen:
    """Run the remaining trials.

    The check counts against the limit on posts. That also limits its DMs, since Discord counts each refused DM towards
    a ban.
    """
    club_id = managed_club(request)
    club = await settings.of_club(request.ctx, club_id)
    channel_id = club.channel_id or request.interaction.channel_id or 0
    if isinstance(
        limit := await posting_rules.admit(request.ctx, request.player, [channel_id]), posting_rules.TooManyPosts
    ):
        return notice(_("You have posted a lot just now. Check again {when}.", when=when(limit.until)))
    upload = await trials.deferred_upload(request)
    posting, *editing = await trials.card(request, channel_id)
    findings = [trials.picture(upload, replaced=asked.replaced), upload, posting, *editing]
    findings += [await trials.reminder(request), *trials.settings_of(request, club)]
    can_post = not posting.remedy
    retried = can_post and await settings.retry_failed_post(request.ctx, club_id)
    log.info("Club %s ran the check: %s of %s worked", club_id, sum(not f.remedy for f in findings), len(findings))
    # A word filter that blocked the day's card may block it again, so the report does not promise that card.
    on_its_way = retried and club.post_failure is not PostFailure.REFUSED
    return screens.report(
        findings, animated=not upload.remedy, retried=on_its_way, offer_post=can_post and not club.channel_id
    )
