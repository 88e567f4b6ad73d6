"""How each parser's cost grows with the length of its text. They are called directly, so no limit applies."""

import time
from contextlib import suppress
from math import log

from benchmarks.measure import report, timed
from bot.locales import reading
from tests.parsers import COMMON_PIECES, IN_EACH_LANGUAGE, IN_NO_LANGUAGE

LENGTHS = (100, 6_000, 24_000)
"""An option's limit, the most that Discord sends, and four times that."""
LANGUAGES = {"en": [], "de": ["Mo", "März", "Stunde", "Herz", "Dame"], "fr": ["mar", "il y a", "d'", "de", "cœur"]}


def cost(parser, unit, length, runs):
    """The least CPU time, in ms, for one piece repeated. The last character makes a pattern fail as late as it can."""
    text = (unit * length)[: length - 1] + "!"

    def read():
        with suppress(*parser.refusals):
            parser.read(text)

    return min(timed(read, clock=time.process_time) for _ in range(runs))


def costliest(parser, language, words):
    """The costs at each length of the piece that costs most at 6,000 characters."""
    units = [piece + gap for piece in (*parser.pieces, *COMMON_PIECES, *words) for gap in ("", " ")]
    with reading(language):
        unit = max(units, key=lambda unit: cost(parser, unit, LENGTHS[1], 2))
        return [cost(parser, unit, length, 5) for length in LENGTHS]


async def run():
    for name, parser in (IN_EACH_LANGUAGE | IN_NO_LANGUAGE).items():
        languages = LANGUAGES if name in IN_EACH_LANGUAGE else {"en": []}
        costs = max((costliest(parser, *language) for language in languages.items()), key=lambda costs: costs[-1])
        power = log(costs[2] / costs[1], LENGTHS[2] / LENGTHS[1])
        figures = ", ".join(f"{ms:.2f}" for ms in costs)
        report(name, f"{figures} ms; length to the power {power:.1f}", "nearer 1 than 2", power < 1.5)
