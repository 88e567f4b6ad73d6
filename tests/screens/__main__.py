"""`make screens`: contact sheets of every screen at a phone's width, in one language and look. It needs Chromium."""

import argparse
import asyncio
import logging
import shutil
from html import escape
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from bot import locales
from bot.coach.values import Coach
from tests import caches, quick_coach
from tests.deadlines import WAIT_TIMEOUT_SECONDS, lift_deadlines
from tests.screens import phone, tour
from tests.standin import StandIn
from tests.world import World

ON_A_SHEET = 10
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
ROBOTO = files("font_roboto") / "files"
FONTS = "".join(
    f"@font-face {{ font-family: Roboto; font-weight: {weight}; src: url({ROBOTO}/Roboto-{name}.ttf) }}"
    for weight, name in ((400, "Regular"), (500, "Medium"), (700, "Bold"))
)


async def visits_of(area, language, look):
    with TemporaryDirectory() as folder:
        async with StandIn(deadline=WAIT_TIMEOUT_SECONDS) as discord:
            world = World(discord, f"sqlite+aiosqlite:///{folder}/golf.db")
            await world.start()
            try:
                return await tour.take(world, area, language, look)
            finally:
                await world.stop()


def write_sheet(page, visits, language, budgeted, path):
    """Write one sheet, print each screen's figures, and return how many screens are too large."""
    locale = locales.catalogue(language).locale
    cells = (f"<div><header>{escape(v.title)}</header>{phone.message(v.shown, v.now, locale)}</div>" for v in visits)
    source = path.with_suffix(".html")
    source.write_text(f"<meta charset=utf-8><style>{FONTS}{phone.STYLE}</style><main>{''.join(cells)}</main>", "utf-8")
    page.goto(source.absolute().as_uri())
    page.evaluate("document.fonts.ready")
    too_large = 0
    for visit, cell in zip(visits, page.locator("main > div").all(), strict=True):
        height, buttons = cell.locator(".phone").bounding_box()["height"], len(visit.shown.buttons)
        over = height > phone.HEIGHT or (budgeted and not visit.within_budget)
        figures = f"{visit.words} words, {buttons} buttons, {height:.0f} px{' TOO LARGE' * over}"
        cell.locator("header").evaluate(f"it => {{ it.append(' · {figures}'); it.className = '{'over' * over}' }}")
        print(f"{path.stem}: {visit.title}: {figures}")
        too_large += over
    page.screenshot(path=path, full_page=True)
    source.unlink()
    return too_large


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas", nargs="*", help=f"any of {', '.join(tour.AREAS)}; all of them by default")
    parser.add_argument("--language", default="en", choices=locales.LANGUAGES)
    parser.add_argument("--look", default="picture", choices=tour.LOOKS)
    parser.add_argument("--out", default="screens", type=Path, help="the folder for the sheets")
    asked = parser.parse_args()
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        raise SystemExit("Install Chromium, and put it on the PATH.")
    logging.disable(logging.WARNING)  # a tour moves the clock, which the bot takes for slow replies
    lift_deadlines(setattr)
    caches.install(setattr)
    Coach.values = lambda _coach, sight: quick_coach.values(sight)
    toured = {area: asyncio.run(visits_of(area, asked.language, asked.look)) for area in asked.areas or tour.AREAS}
    asked.out.mkdir(parents=True, exist_ok=True)
    budgeted, too_large = (asked.language, asked.look) == ("en", "picture"), 0
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        page = browser.new_page(viewport={"width": 5 * (phone.WIDTH + 12) + 12, "height": 300})
        for area, visits in toured.items():
            for number, first in enumerate(range(0, len(visits), ON_A_SHEET), 1):
                path = asked.out / f"{area}-{asked.language}-{asked.look}-{number}.png"
                too_large += write_sheet(page, visits[first : first + ON_A_SHEET], asked.language, budgeted, path)
    print(f"Wrote {sum(map(len, toured.values()))} screens to {asked.out}/. Too large: {too_large}.")


if __name__ == "__main__":
    main()
