"""Each trial does the real thing once, by the path that the game uses, and says how to mend a failure."""

import discord

from bot.discord_ui.features.check import screens
from bot.discord_ui.features.check.screens import Finding
from bot.discord_ui.shared import kinds
from bot.discord_ui.shared.direct_messages import why_dm_failed
from bot.discord_ui.shared.role_failures import role_remedy
from bot.discord_ui.transport import layout
from bot.discord_ui.transport.actions import new_key
from bot.discord_ui.transport.client import install_links
from bot.discord_ui.transport.delivery import NETWORK_ERRORS, UPLOADS_RESTRICTED
from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.text import dotted
from bot.locales import _
from bot.model.announcements import PostFailure, Undelivered
from bot.model.clubs import Club
from bot.model.seasons import RoleFailure
from bot.services.reminders.choosing import refusal_of


def picture(upload: Finding, *, replaced: bool) -> Finding:
    remedy = _(
        "Restart Discord and try again. If it still fails, players can turn on **Plain board** in `/golf settings`."
    )
    if upload.remedy == _no_uploads():
        remedy = upload.remedy
    return Finding(_("Replacing a private picture"), "" if replaced else remedy)


async def deferred_upload(request: Request) -> Finding:
    subject, built = _("Uploading after a wait"), layout.message(screens.under_way(), request.interaction.client)
    try:
        await request.interaction.edit_original_response(view=built.view, attachments=built.files)
    except discord.HTTPException as error:
        if error.code == UPLOADS_RESTRICTED:
            return Finding(subject, _no_uploads())
        told = _("Discord refused it (error {code}). Animations will come in a message of their own.", code=error.code)
        return Finding(subject, told)
    except NETWORK_ERRORS:
        return Finding(subject, _unreachable())
    return Finding(subject)


def _no_uploads() -> str:
    return _(
        "Discord has restricted uploads in this server, so boards come as text and cards have no picture. "
        "Only Discord can lift that."
    )


def _unreachable() -> str:
    return _("It did not get through to Discord. Ask the host to check the bot's connection, then check again.")


def _mend(undelivered: Undelivered) -> str:
    if undelivered.code == UPLOADS_RESTRICTED:
        return _no_uploads()
    match undelivered.failure:
        case PostFailure.DELETED:
            return _("That channel or message is gone. Choose a channel in `/golf-admin setup`, then check again.")
        case PostFailure.FORBIDDEN:
            return _(
                "Give me View Channel, Send Messages and Attach Files there. A thread needs Send Messages in Threads."
            )
        case PostFailure.REFUSED:
            return _("Discord refused it (error {code}). Try another channel.", code=undelivered.code)
        case PostFailure.UNREACHABLE | PostFailure.INTERRUPTED:
            return _unreachable()


def _posting(channel_id: int, remedy: str = "") -> Finding:
    return Finding(_("Posting a card in {channel}", channel=f"<#{channel_id}>"), remedy)


def _posting_once(*, worked: bool) -> Finding:
    told = _("Discord showed the test card twice. After a bad connection, another post may appear twice too.")
    return Finding(_("Posting it only once"), "" if worked else told)


def _replacing(remedy: str = "") -> Finding:
    return Finding(_("Replacing its picture"), remedy)


async def card(request: Request, channel_id: int) -> list[Finding]:
    """Post a card and repeat the post, then edit it with a new picture, and again with that picture kept."""
    if not request.bot_is_here:
        absent = _("This server has my commands but not my bot user. Add me with this link, then check again:")
        return [_posting(channel_id, f"{absent} <{install_links(request.interaction.application_id)[0]}>")]
    with request.for_the_club():
        posted, replaced, kept = screens.card(1), screens.card(2), screens.card(2, pressable=True)
    outbox, nonce = Outbox(request.interaction.client, insist_on_pictures=True), new_key()
    try:
        sent, repeated = [await outbox.post(channel_id, posted, nonce) for _try in range(2)]
    except Undelivered as undelivered:
        return [_posting(channel_id, _mend(undelivered))]
    found = [_posting(channel_id), _posting_once(worked=sent.id == repeated.id)]
    try:
        sent = await outbox.edit(channel_id, sent.id, replaced, sent.attachments)
        await outbox.edit(channel_id, sent.id, kept, sent.attachments)
    except Undelivered as undelivered:
        found.append(_replacing(_mend(undelivered)))
    return found


def card_as_seen(channel_id: int, *, replaced: bool) -> list[Finding]:
    """The findings on a test card that Discord took, given whether the manager saw its picture change."""
    told = _(
        "Restart Discord and try again. If it still fails, public pictures may be out of date. "
        "`/golf leaderboard` always has the latest."
    )
    return [_posting(channel_id), _posting_once(worked=True), _replacing("" if replaced else told)]


async def scheduled_posts(request: Request, tried_channel_id: int) -> list[Finding]:
    """Post a test card wherever a kind posts by the clock, unless the check has already tried that channel."""
    found = []
    for kind in kinds.every():
        if (post := await kind.scheduled_post(request)) is None:
            continue
        if post.paused:
            found.append(Finding(post.name, paused=True))
        elif post.channel_id is None:
            found.append(Finding(post.name, _choose_channel(post.name)))
        elif post.channel_id != tried_channel_id:
            remedy = await _try_post(request, post.name, post.channel_id)
            found.append(Finding(dotted(post.name, f"<#{post.channel_id}>"), remedy))
    return found


def _choose_channel(name: str) -> str:
    return _("Its channel is gone. Open `/golf-admin setup`, press **{button}** and choose another.", button=name)


async def _try_post(request: Request, name: str, channel_id: int) -> str:
    with request.for_the_club():
        posted = screens.pressed_card()
    try:
        await Outbox(request.interaction.client, insist_on_pictures=True).post(channel_id, posted, new_key())
    except Undelivered as undelivered:
        return _choose_channel(name) if undelivered.failure is PostFailure.DELETED else _mend(undelivered)
    return ""


async def reminder(request: Request) -> Finding:
    subject, outbox = _("Sending you a reminder by DM"), Outbox(request.interaction.client)
    try:
        await outbox.post(await outbox.open_dm(request.player.id), screens.message(), new_key())
    except Undelivered as undelivered:
        return Finding(subject, why_dm_failed(refusal_of(undelivered)))
    return Finding(subject)


def settings_of(request: Request, club: Club) -> list[Finding]:
    """What the club's settings keep from working, however the trials went."""
    found = []
    if club.channel_id is None:
        found.append(Finding(_("Daily card"), _("Off. Give `/golf-admin setup` a `channel` to turn it on.")))
    elif club.post_failure is PostFailure.REFUSED:  # A word filter can block the day's card and pass the test card.
        found.append(Finding(_("Daily card"), _mend(Undelivered(club.post_failure, club.post_error_code))))
    elif club.post_paused:
        found.append(Finding(_("Daily card"), paused=True))
    outbox = Outbox(request.interaction.client)
    if club.channel_id and club.role_id and request.bot_is_here:
        told = _(
            "That role is gone, or I may not ping it. Turn on **Allow anyone to @mention this role**, or pick another."
        )
        found.append(
            Finding(_("Role to ping"), "" if outbox.can_ping(club.channel_id, club.id, club.role_id) else told)
        )
    role_id, stored = club.champion_role_id, club.champion_role_failure
    if role_id or stored:
        failures = outbox.role_failures(club.id, role_id) if role_id else []
        # Only a hand-over shows Discord's refusal, or that a role which is no longer given could not be taken back.
        if stored and (stored == RoleFailure.REFUSED or not role_id):
            failures.append(RoleFailure(stored))
        found.append(Finding(_("The champion's role"), role_remedy(failures[0]) if failures else ""))
    return found
