from bot.model.refusals import Refusal
from bot.model.seasons import RoleFailure


class UnfitRole(Refusal):
    role_id: int
    failure: RoleFailure


class RoleNotCreated(Refusal): ...


class CrownOnAndOff(Refusal): ...


class ChampionRoleNeeded(Refusal): ...


SeasonRefusal = UnfitRole | RoleNotCreated | CrownOnAndOff | ChampionRoleNeeded
