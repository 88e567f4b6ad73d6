"""Reading leaderboards and stats."""

import re


def table_rows(shown):
    """(place, name, first figure) for each row of a table's picture."""
    found = re.findall(r"^(T?\d+) (.+?)(?: \(you\))? · \w+ (−?[\d.]+)", shown.alt, re.MULTILINE)
    return [(place, name, float(figure.replace("−", "-"))) for place, name, figure in found]


def lanes(shown):
    """(place, name, figure) for each placed lane of a field."""
    return re.findall(r"^(T?\d+) (.+?)(?: \(you\))? · (−?[\d.]+)", shown.alt, re.MULTILINE)


def told(shown):
    """A screen's text, and its picture's alt text."""
    return f"{shown.text}\n{shown.alt}"


async def stats_part(member, part, whose=None):
    """The part of a member's stats that has this label in their menu."""
    return await member.pick(await member.slash("golf stats", member=whose or member), part)
