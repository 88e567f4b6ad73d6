"""Who is asking, and where."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

import discord

from bot.discord_ui.transport import layout
from bot.locales import reading
from bot.model.clubs import Permission
from bot.model.members import Languages, Player
from bot.model.refusals import NotOnOffer
from bot.services.context import Context


@dataclass(frozen=True, slots=True)
class Request:
    ctx: Context
    interaction: discord.Interaction
    player: Player
    languages: Languages
    manager_role_id: int | None = None

    @classmethod
    def of(cls, ctx: Context, interaction: discord.Interaction) -> "Request":
        """Build a request in the language of the member's Discord. The responder later applies their stored choices."""
        club_id = interaction.guild_id or interaction.channel_id or interaction.user.id
        player = Player(interaction.user.id, club_id, interaction.user.display_name, interaction.user.name)
        return cls(ctx, interaction, player, Languages(interaction.locale.value, ""))

    def for_the_club(self, public: bool = True) -> AbstractContextManager[None]:
        """Word a block in the club's language, if `public` is true and this is not the DM with the bot."""
        alone = self.interaction.context.dm_channel and not self.languages.club
        return reading(
            self.languages.club if public and not alone and not self.replies_kept_private else self.languages.own
        )

    @property
    def typed(self) -> str:
        """What was typed into the form that this submits."""
        return layout.typed_text(self.interaction.data)

    @property
    def picked(self) -> int:
        """The id of the channel or role that was chosen in a `Picker`."""
        data: Any = self.interaction.data
        if not data.get("values"):
            raise NotOnOffer
        return int(data["values"][0])

    @property
    def manages_server(self) -> bool:
        allowed = self.interaction.permissions
        return self.interaction.guild_id is not None and (allowed.manage_guild or allowed.administrator)

    @property
    def from_manager(self) -> bool:
        """Whether the member has Manage Server, or the club's manager role."""
        member, role_id = self.interaction.user, self.manager_role_id
        return self.manages_server or bool(role_id and isinstance(member, discord.Member) and member.get_role(role_id))

    @property
    def channel_ids(self) -> tuple[int, ...]:
        """This channel and, if it is a thread, the one that it belongs to."""
        channel, here = self.interaction.channel, self.interaction.channel_id or 0
        return (here, channel.parent_id) if isinstance(channel, discord.Thread) else (here,)

    @property
    def on_public_message(self) -> bool:
        message = self.interaction.message
        return message is not None and not message.flags.ephemeral

    @property
    def bot_is_here(self) -> bool:
        """Whether the bot is a member here.

        Where only its commands are installed, it can do nothing but answer them.
        """
        interaction = self.interaction
        if interaction.guild_id is None:
            return not interaction.context.private_channel
        return interaction.client.get_guild(interaction.guild_id) is not None

    @property
    def can_edit_here(self) -> bool:
        """Whether the bot can edit its messages here by itself.

        Commands work even in channels that the bot cannot see.
        """
        return self.bot_is_here and (self.interaction.guild_id is None or self.interaction.app_permissions.view_channel)

    def _given(self, kind: str, id_: int) -> Any:
        """Discord's data on a channel or a role that was given as an option, or picked."""
        data: Any = self.interaction.data
        return data.get("resolved", {}).get(kind, {}).get(str(id_), {})

    def anyone_may_mention(self, role_id: int) -> bool:
        return bool(self._given("roles", role_id).get("mentionable"))

    def bot_may_in(self, channel_id: int) -> discord.Permissions | None:
        """The bot's permissions in this channel or in one given as an option. None for any other channel.

        An option's `app_permissions` are read from the raw data, since discord.py does not expose them.
        """
        if "app_permissions" in (given := self._given("channels", channel_id)):
            return discord.Permissions(int(given["app_permissions"]))
        return self.interaction.app_permissions if channel_id == self.interaction.channel_id else None

    def lacks_to_post_in(self, channel_id: int) -> tuple[Permission, ...]:
        if (allowed := self.bot_may_in(channel_id)) is None:
            return ()
        this_thread = channel_id == self.interaction.channel_id and isinstance(self.interaction.channel, discord.Thread)
        thread = this_thread or "thread_metadata" in self._given("channels", channel_id)
        send = Permission.SEND_IN_THREADS if thread else Permission.SEND
        return tuple(needed for needed in (Permission.VIEW, send, Permission.ATTACH) if not getattr(allowed, needed))

    @property
    def has_audience(self) -> bool:
        """Whether anyone else could see a public reply, which is false in the DM with the bot."""
        return not self.replies_kept_private and not self.interaction.context.dm_channel

    @property
    def replies_kept_private(self) -> bool:
        allowed = self.interaction.permissions
        speaks = (
            allowed.send_messages_in_threads
            if isinstance(self.interaction.channel, discord.Thread)
            else allowed.send_messages
        )
        return (
            self.interaction.guild_id is not None
            and not self.interaction.is_guild_integration()
            and not self.bot_is_here
            and not (allowed.use_external_apps and speaks)
        )
