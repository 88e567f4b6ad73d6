"""Each trial does the real thing once, by the path that the game uses, and says how to mend a failure."""

import discord

from bot.discord_ui.features.check import screens
from bot.discord_ui.features.check.screens import Finding
from bot.discord_ui.shared.direct_messages import why_dm_failed
from bot.discord_ui.shared.role_failures import role_remedy
from bot.discord_ui.transport import layout
from bot.discord_ui.transport.actions import new_key
from bot.discord_ui.transport.client import install_links
from bot.discord_ui.transport.delivery import NETWORK_ERRORS, UPLOADS_RESTRICTED
from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.request import Request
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
            return _("That channel or message is gone. Pick a `channel` with `/golf-admin setup`, then check again.")
        case PostFailure.FORBIDDEN:
            return _(
                "Give me View Channel, Send Messages and Attach Files there. A thread needs Send Messages in Threads."
            )
        case PostFailure.REFUSED:
            return _("Discord refused it (error {code}). Try another channel.", code=undelivered.code)
        case PostFailure.UNREACHABLE | PostFailure.INTERRUPTED:
            return _unreachable()


async def card(request: Request, channel_id: int) -> list[Finding]:
    posting, editing = _("Posting a card in {channel}", channel=f"<#{channel_id}>"), _("Editing that card")
    if not request.bot_is_here:
        absent = _("This server has my commands but not my bot user. Add me with this link, then check again:")
        return [Finding(posting, f"{absent} <{install_links(request.interaction.application_id)[0]}>")]
    with request.for_the_club():
        posted, edited = screens.card(edited=False), screens.card(edited=True)
    outbox = Outbox(request.interaction.client, insist_on_pictures=True)
    try:
        sent = await outbox.post(channel_id, posted, new_key())
    except Undelivered as undelivered:
        return [Finding(posting, _mend(undelivered))]
    try:
        await outbox.edit(channel_id, sent.id, edited)
    except Undelivered as undelivered:
        return [Finding(posting), Finding(editing, _mend(undelivered))]
    return [Finding(posting), Finding(editing)]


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
        found.append(Finding(_("Daily post"), _("Off. Give `/golf-admin setup` a `channel` to turn it on.")))
    elif club.post_failure is PostFailure.REFUSED:  # A word filter can block the day's card and pass the test card.
        found.append(Finding(_("Daily post"), _mend(Undelivered(club.post_failure, club.post_error_code))))
    role_id, stored = club.champion_role_id, club.champion_role_failure
    if role_id or stored:
        failures = Outbox(request.interaction.client).role_failures(club.id, role_id) if role_id else []
        # Only a hand-over shows Discord's refusal, or that a role which is no longer given could not be taken back.
        if stored and (stored == RoleFailure.REFUSED or not role_id):
            failures.append(RoleFailure(stored))
        found.append(Finding(_("The champion's role"), role_remedy(failures[0]) if failures else ""))
    return found
