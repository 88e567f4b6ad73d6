"""A server's roles, who holds them, and which of them the bot may hand out."""

import asyncio

from tests.standin import payloads

MANAGE_ROLES, OBFUSCATED = 1 << 28, 1 << 17


class Roles:
    def __init__(self, venue):
        self._venue = venue
        self.bots_own = {**venue.role(), "name": "Golf", "position": 5, "managed": True}
        self.by_id, self.overwrites = {self.bots_own["id"]: self.bots_own}, []
        self.hidden = []
        """The channels that the bot cannot view, as Discord sends them."""
        self.held = set()
        """As (user id, role id)."""
        self.fault = None
        """What giving and taking meet, whatever the permissions: a status, a code and a message."""

    @property
    def channel(self):
        venue = self._venue
        return {**payloads.text_channel(venue.channel_id, venue.guild_id), "permission_overwrites": self.overwrites}

    def holders(self, role):
        return {user_id for user_id, role_id in self.held if role_id == role["id"]}

    @property
    def bot_manages(self):
        return bool(int(self.bots_own["permissions"]) & MANAGE_ROLES)

    def refusal(self, role_id):
        if (role := self.by_id.get(role_id)) is None:
            return 404, 10011, "Unknown Role"
        allowed = self.bot_manages and role["position"] < self.bots_own["position"]
        return self.fault if allowed and not role.get("managed") else (403, 50013, "Missing Permissions")

    async def _tell(self, event, data):
        venue = self._venue
        await venue.discord.gateway.dispatch(venue.guild_id, event, {"guild_id": str(venue.guild_id), **data})

    async def create(self, **fields):
        role = {**self._venue.role(), **fields}
        self.by_id[role["id"]] = role
        await self._tell("GUILD_ROLE_CREATE", {"role": role})
        return role

    def create_for_bot(self, fields):
        """Without `permissions`, a role gets those of everyone. Its event comes after the answer to the request."""
        role = {**self._venue.role(), "permissions": str(payloads.VIEW), **fields}
        self.by_id[role["id"]] = role
        asyncio.get_running_loop().call_later(
            0.05, asyncio.ensure_future, self._tell("GUILD_ROLE_CREATE", {"role": role})
        )
        return role

    async def add_private_channel(self):
        """Whatever its real overwrites are, the bot is shown one that denies everyone."""
        guild_id = self._venue.guild_id
        denies = [{"id": str(guild_id), "type": 0, "allow": "0", "deny": str(payloads.VIEW)}]
        channel = payloads.text_channel(payloads.snowflake(), guild_id)
        self.hidden.append({**channel, "flags": OBFUSCATED, "permission_overwrites": denies})
        await self._tell("CHANNEL_CREATE", self.hidden[-1])

    async def edit(self, role, **fields):
        role.update(fields)
        await self._tell("GUILD_ROLE_UPDATE", {"role": role})

    async def delete(self, role):
        del self.by_id[role["id"]]
        self.held = {(user_id, role_id) for user_id, role_id in self.held if role_id != role["id"]}
        await self._tell("GUILD_ROLE_DELETE", {"role_id": role["id"]})

    async def let_bot_manage(self, allowed=True):
        await self.edit(self.bots_own, permissions=str(MANAGE_ROLES * allowed))

    async def overwrite(self, role, *, allow=0, deny=0):
        self.overwrites.append({"id": role["id"], "type": 0, "allow": str(allow), "deny": str(deny)})
        await self._tell("CHANNEL_UPDATE", self.channel)
