"""Places to play in, and members who use the bot there as Discord's own client would let them."""

import asyncio
from typing import ClassVar

from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.standin import checks, payloads
from tests.standin.roles import Roles

VIEW_AND_SEND, MANAGE_SERVER, USE_EXTERNAL_APPS = 1 << 10 | 1 << 11 | 1 << 31, 1 << 5, 1 << 50
VIEW, SEND, ATTACH, SEND_IN_THREADS = payloads.VIEW, 1 << 11, 1 << 15, 1 << 38


class Venue:
    """A channel in a server (context 0), a DM with the bot (1) or a group DM (2)."""

    by_channel: ClassVar[dict] = {}

    def __init__(self, discord, context, guild_id=None, installed=False, external_apps=True, channel_id=None):
        self.discord, self.context, self.guild_id = discord, context, guild_id
        self.installed, self.external_apps = installed, external_apps
        self.channel_id = channel_id or payloads.snowflake()
        self.by_channel[self.channel_id] = self
        self.bot_may = VIEW | SEND | ATTACH | SEND_IN_THREADS
        self.thread = self.archived = self.uploads_restricted = False
        self.blocked_words = ()
        """The server's AutoMod refuses a public message or edit that holds one of these."""
        self.commands_only = False
        """The server has the app, but with no bot user."""
        self.recipient = None
        """The id of the user whose DM with the bot this is."""
        self.installer = None
        """The member whose user install started a message, and so authorises a friend's press on it."""
        self.has_system_channel = True
        self.roles = Roles(self)

    async def add_bot(self):
        """The event lacks `unavailable`, which tells it from those at a login. The bot's role has what it asked for."""
        self.installed, self.roles.bots_own["permissions"] = True, str(self.bot_may)
        joined = {key: value for key, value in payloads.guild(self).items() if key != "unavailable"}
        await self.discord.gateway.dispatch(self.guild_id, "GUILD_CREATE", joined)

    async def remove_bot(self):
        self.installed = False
        await self.discord.gateway.dispatch(self.guild_id, "GUILD_DELETE", {"id": str(self.guild_id)})

    def another_channel(self, **settings):
        channel = Venue(self.discord, self.context, self.guild_id, self.installed, self.external_apps)
        vars(channel).update(settings)
        return channel

    @property
    def app_permissions(self):
        """Where it is no member, an app gets only what its replies can use."""
        return str(self.bot_may if self.installed else 1 << 14 | ATTACH | 1 << 17)

    def owners(self, member_id):
        if self.installed or self.commands_only:
            return {"0": str(self.guild_id)}
        return {"1": str(self.installer or member_id)}

    @property
    def club_id(self):
        return self.guild_id or self.channel_id

    @property
    def has_bot(self):
        return self.installed or self.context == 1

    @property
    def forces_private(self):
        return self.context == 0 and not self.installed and not self.external_apps

    def role(self, *, mentionable=True, role_id=None):
        fixed = {"name": "Golfers", "permissions": "0", "position": 1, "flags": 0, "colors": {"primary_color": 0}}
        return {"id": str(role_id or payloads.snowflake()), "mentionable": mentionable, **fixed}

    def member(self, name, *, admin=False, user_id=None, bot=False):
        return Member(self, user_id or payloads.snowflake(), name, admin, bot)

    def channel(self, user):
        if self.thread:
            return payloads.thread(self.channel_id, self.guild_id, self.archived)
        if self.guild_id:
            return payloads.text_channel(self.channel_id, self.guild_id)
        group = {"type": 3, "name": None, "icon": None, "owner_id": user["id"]} if self.context == 2 else {"type": 1}
        return {"id": str(self.channel_id), "recipients": [user], **group}


class Member:
    """Each verb returns the bot's answer: a `Shown` message, a form, or autocomplete choices."""

    def __init__(self, venue, user_id, name, admin=False, bot=False):
        self.venue, self.id, self.name, self.admin, self.bot = venue, user_id, name, admin, bot
        self.discord, self.locale = venue.discord, venue.discord.locale
        self.discord.joined.add((venue.guild_id, user_id))

    @property
    def in_dm(self):
        return self.visiting(self.discord.dm_with(self.id))

    @property
    def dms(self):
        return self.discord.posts(self.discord.dm_with(self.id))

    def visiting(self, venue):
        return Member(venue, self.id, self.name)

    @property
    def user(self):
        return payloads.user(self.id, self.name, bot=self.bot)

    async def send(self, kind, data, source=None):
        """Send any interaction, without waiting for its answer."""
        venue = self.venue
        payload = {
            "type": kind,
            "data": data,
            "version": 1,
            "application_id": str(payloads.APPLICATION_ID),
            "context": venue.context,
            "channel_id": str(venue.channel_id),
            "channel": venue.channel(self.user),
            "authorizing_integration_owners": venue.owners(self.id),
            "app_permissions": venue.app_permissions,
            "attachment_size_limit": checks.FILE_LIMIT,
            "entitlements": [],
            "locale": self.locale,
        }
        if venue.guild_id:
            allowed = VIEW_AND_SEND | MANAGE_SERVER * self.admin | USE_EXTERNAL_APPS * venue.external_apps
            held = [role_id for holder, role_id in venue.roles.held if holder == self.id]
            payload["member"] = {**payloads.guild_member(allowed), "user": self.user, "roles": held}
            payload["guild_id"] = str(venue.guild_id)
            payload["guild"] = {"id": str(venue.guild_id), "locale": "en-US", "features": []}
        else:
            payload["user"] = self.user
        if source:
            source = self.discord.messages.get(source.id, source)  # Discord sends the message as it now is
            payload["message"] = source.payload
        return await self.discord.interact(venue, payload, source)

    async def ask(self, kind, data, source=None):
        pending = await self.send(kind, data, source)
        async with asyncio.timeout(2 * WAIT_TIMEOUT_SECONDS):
            answer = await pending.answer
        if source and not source.private and getattr(answer, "id", None) == source.id and not answer.tagged("move"):
            await self.discord.settle()  # the message may only have been brought up to date, with the reply to follow
            return pending.follow_ups[-1] if pending.follow_ups else answer
        return answer

    def command(self, name, options, focused=None):
        group, sub = name.split()
        [root] = [command for command in self.discord.commands if command["name"] == group]
        assert self.venue.context in root["contexts"] and (self.venue.installed or 1 in root["integration_types"])
        [leaf] = [option for option in root["options"] if option["name"] == sub]
        declared = {option["name"]: option for option in leaf.get("options", ())}
        given, resolved = [], {}
        for key, value in options.items():
            assert value in [choice["value"] for choice in declared[key].get("choices") or [{"value": value}]]
            if isinstance(value, Member):
                resolved.setdefault("users", {})[str(value.id)] = value.user
                if self.venue.guild_id:
                    resolved.setdefault("members", {})[str(value.id)] = payloads.guild_member(0)
                value = str(value.id)
            elif isinstance(value, dict | Venue):
                value = self._resolve(value, resolved)
            given.append({"name": key, "type": declared[key]["type"], "value": value, "focused": key == focused})
        nested = [{"name": sub, "type": 1, "options": given}]
        return {"id": root["id"], "name": group, "type": 1, "options": nested, "resolved": {} if focused else resolved}

    def _resolve(self, chosen, resolved):
        """Add a role or a channel to an interaction's resolved data, and return its id."""
        if isinstance(chosen, dict):
            resolved.setdefault("roles", {})[chosen["id"]] = chosen
            return chosen["id"]
        channel = {**chosen.channel(self.user), "permissions": "0", "app_permissions": chosen.app_permissions}
        resolved["channels"] = {channel["id"]: channel}
        return channel["id"]

    async def slash(self, name, /, **options):
        return await self.ask(2, self.command(name, options))

    async def suggestions(self, name, option, typed, **others):
        answer = await self.ask(4, self.command(name, {option: typed, **others}, focused=option))
        return [choice["value"] for choice in answer["choices"]]

    async def press_id(self, shown, custom_id):
        return await self.ask(3, {"component_type": 2, "custom_id": custom_id}, shown)

    async def press(self, shown, label):
        """Press a button as it was on `shown`, which may since have been edited."""
        button = shown.button(label) if isinstance(label, str) else label
        assert not button["disabled"], f"{button['label']} is disabled"
        return await self.press_id(shown, button["custom_id"])

    async def browse(self, *labels):
        """Press each in turn, from the start screen."""
        shown = await self.slash("golf menu")
        for label in labels:
            shown = await self.press(shown, label)
        return shown

    async def move(self, shown, move):
        return await self.press(shown, shown.tagged("move")[7 if move == "d" else int(move) - 1])

    async def pick(self, shown, label):
        [(menu, option)] = [(m, o) for m in shown.of_type(3) for o in m["options"] if o["label"] == label]
        return await self.ask(
            3, {"component_type": 3, "custom_id": menu["custom_id"], "values": [option["value"]]}, shown
        )

    async def choose(self, shown, chosen):
        """Choose a role or a channel in Discord's own menu of those."""
        [menu], resolved = shown.of_type(6 if isinstance(chosen, dict) else 8), {}
        data = {"component_type": menu["type"], "custom_id": menu["custom_id"], "resolved": resolved}
        return await self.ask(3, {**data, "values": [self._resolve(chosen, resolved)]}, shown)

    async def submit(self, shown, form, text):
        entry = {"type": 18, "id": 2, "component": {"type": 4, "id": 3, "custom_id": "text", "value": text}}
        return await self.ask(5, {"custom_id": form["custom_id"], "components": [{"type": 10, "id": 1}, entry]}, shown)

    async def tap(self, shown, tag):
        """Press the first button whose action has this tag."""
        assert shown.tagged(tag), f"no {tag!r} among {[button['custom_id'] for button in shown.buttons]}:\n{shown.text}"
        return await self.press(shown, shown.tagged(tag)[0])

    async def type(self, shown, text):
        """Type moves, with the id that `Type moves` has whether or not the member shows that button."""
        revision = shown.tagged("move")[0]["custom_id"].split(":")[1:4]
        return await self.submit(shown, await self.press_id(shown, ":".join(["type", *revision])), text)
