from bot.discord_ui.transport.actions import Action


class Figures(Action, tag="figures"):
    round_id: int
