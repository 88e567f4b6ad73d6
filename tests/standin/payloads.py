"""The objects that Discord sends, with the fields that its documentation lists."""

import itertools
import time

APPLICATION_ID = 900_000_000_000_000_001
JOINED = "2026-01-01T00:00:00+00:00"
VIEW = 1 << 10
_serial = itertools.count()


def snowflake(now=None):
    return (int((now or time.time()) * 1000) - 1_420_070_400_000) << 22 | next(_serial) % 2**22


def user(user_id, name, *, bot=False):
    return {
        "id": str(user_id),
        "username": f"user{user_id % 10000}",
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "public_flags": 0,
        "bot": bot,
    }


BOT_USER = user(APPLICATION_ID, "Golf", bot=True)
APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "Golf",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "verify_key": "0",
    "flags": 0,
    "owner": user(1, "Host"),
}
ENTRY_POINT = {
    "type": 4,
    "name": "launch",
    "name_localizations": {"fr": "lancer"},
    "description": "Launch an activity",
    "handler": 2,
    "integration_types": [0],
    "contexts": [0, 1, 2],
}


def application(user_installs):
    return {**APPLICATION, "integration_types_config": {"0": {}, "1": {}} if user_installs else {"0": {}}}


def command(sent, command_id):
    """Permissions are sent as a number, and come back as a string."""
    needs = sent.get("default_member_permissions")
    given = {"id": str(command_id), "application_id": str(APPLICATION_ID), "version": "1"}
    return {**sent, **given, "default_member_permissions": None if needs is None else str(needs)}


def guild_member(permissions):
    fixed = {"roles": [], "joined_at": JOINED, "flags": 0, "deaf": False, "mute": False, "nick": None, "pending": False}
    return {**fixed, "permissions": str(permissions)}


def text_channel(channel_id, guild_id):
    fixed = {"type": 0, "name": "golf", "position": 0, "permission_overwrites": [], "nsfw": False, "parent_id": None}
    return {"id": str(channel_id), "guild_id": str(guild_id), **fixed}


def thread(channel_id, guild_id, archived):
    metadata = {"archived": archived, "auto_archive_duration": 60, "archive_timestamp": JOINED, "locked": False}
    counts = {"message_count": 1, "member_count": 1, "owner_id": "1", "parent_id": "1"}
    return {**text_channel(channel_id, guild_id), "type": 11, "thread_metadata": metadata, **counts}


def guild(venue):
    everyone = {"id": str(venue.guild_id), "name": "@everyone", "permissions": str(VIEW), "position": 0, "flags": 0}
    return {
        "id": str(venue.guild_id),
        "name": "Clubhouse",
        "owner_id": "1",
        "unavailable": False,
        "system_channel_id": str(venue.channel_id) if venue.has_system_channel else None,
        "member_count": 50,
        "roles": [{**everyone, "colors": {"primary_color": 0}}, *venue.roles.by_id.values()],
        "channels": [venue.roles.channel, *venue.roles.hidden],
        "members": [{**guild_member(0), "user": BOT_USER, "roles": [venue.roles.bots_own["id"]]}],
        "emojis": [],
        "stickers": [],
        "features": [],
        "threads": [],
    }


def message(message_id, channel_id, flags, content, components):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "type": 0,
        "author": BOT_USER,
        "application_id": str(APPLICATION_ID),
        "timestamp": JOINED,
        "edited_timestamp": None,
        "flags": flags,
        "content": content,
        "components": components,
        **dict.fromkeys(("attachments", "embeds", "mentions", "mention_roles"), ()),
        **dict.fromkeys(("pinned", "tts", "mention_everyone"), False),
    }
