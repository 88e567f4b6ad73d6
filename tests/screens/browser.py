"""The Chromium page in which screens are drawn."""

import shutil
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.screens import phone

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
ROBOTO = files("font_roboto") / "files"
FONTS = "".join(
    f"@font-face {{ font-family: Roboto; font-weight: {weight}; src: url({ROBOTO}/Roboto-{name}.ttf) }}"
    for weight, name in ((400, "Regular"), (500, "Medium"), (700, "Bold"))
)


def find_chromium():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        raise SystemExit("Install Chromium, and put it on the PATH.")
    return chromium


@contextmanager
def new_page(chromium, **options):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE).new_page(**options)


def show(page, html):
    """Load HTML with the phone's style. It goes through a file, because only a file's page may load local fonts."""
    with TemporaryDirectory() as folder:
        source = Path(folder, "page.html")
        source.write_text(f"<meta charset=utf-8><style>{FONTS}{phone.STYLE}</style><main>{html}</main>", "utf-8")
        page.goto(source.as_uri())
        page.evaluate("document.fonts.ready")
