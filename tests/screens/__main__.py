"""`make screens`: contact sheets of every screen at a phone's width, in one language and look. It needs Chromium."""

import argparse
import asyncio
from html import escape
from pathlib import Path

from bot import locales
from bot.coach.values import Coach
from tests import quick_coach
from tests.screens import browser, phone, tour

ON_A_SHEET = 10


async def visits_of(area, language, look):
    async with tour.running_world() as world:
        return await tour.take(world, area, language, look)


def write_sheet(page, visits, language, budgeted, path):
    """Write one sheet, print each screen's figures, and return how many screens are too large."""
    locale = locales.catalogue(language).locale
    cells = (f"<div><header>{escape(v.title)}</header>{phone.message(v.shown, v.now, locale)}</div>" for v in visits)
    browser.show(page, "".join(cells))
    too_large = 0
    for visit, cell in zip(visits, page.locator("main > div").all(), strict=True):
        height, buttons = cell.locator(".phone").bounding_box()["height"], len(visit.shown.buttons)
        over = height > phone.HEIGHT or (budgeted and not visit.within_budget)
        figures = f"{visit.words} words, {buttons} buttons, {height:.0f} px{' TOO LARGE' * over}"
        cell.locator("header").evaluate(f"it => {{ it.append(' · {figures}'); it.className = '{'over' * over}' }}")
        print(f"{path.stem}: {visit.title}: {figures}")
        too_large += over
    page.screenshot(path=path, full_page=True)
    return too_large


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas", nargs="*", help=f"any of {', '.join(tour.AREAS)}; all of them by default")
    parser.add_argument("--language", default="en", choices=locales.LANGUAGES)
    parser.add_argument("--look", default="picture", choices=tour.LOOKS)
    parser.add_argument("--out", default="screens", type=Path, help="the folder for the sheets")
    asked = parser.parse_args()
    chromium = browser.find_chromium()
    tour.prepare_process()
    Coach.values = lambda _coach, sight: quick_coach.values(sight)
    toured = {area: asyncio.run(visits_of(area, asked.language, asked.look)) for area in asked.areas or tour.AREAS}
    asked.out.mkdir(parents=True, exist_ok=True)
    budgeted, too_large = (asked.language, asked.look) == ("en", "picture"), 0
    with browser.new_page(chromium, viewport={"width": 5 * (phone.WIDTH + 12) + 12, "height": 300}) as page:
        for area, visits in toured.items():
            for number, first in enumerate(range(0, len(visits), ON_A_SHEET), 1):
                path = asked.out / f"{area}-{asked.language}-{asked.look}-{number}.png"
                too_large += write_sheet(page, visits[first : first + ON_A_SHEET], asked.language, budgeted, path)
    print(f"Wrote {sum(map(len, toured.values()))} screens to {asked.out}/. Too large: {too_large}.")


if __name__ == "__main__":
    main()
