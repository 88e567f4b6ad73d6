"""A message as HTML, laid out roughly as Discord lays it out on a phone that is 390 px wide."""

import re
from base64 import b64encode
from html import escape

from markdown_it import MarkdownIt

from tests.screens.budgets import with_times

WIDTH, HEIGHT = 390, 844
STYLE = """
body { margin: 0; background: #1e1f22; color: #dbdee1; font: 16px/22px Roboto, 'Noto Color Emoji', sans-serif; }
main { display: grid; grid-template-columns: repeat(5, 390px); gap: 12px; padding: 12px; align-items: start; }
header { font-size: 13px; color: #949ba4; } header.over { color: #ff6b6b; font-weight: bold; }
.phone { background: #313338; padding: 10px 16px 10px 72px; }
.phone, .frame { display: flex; flex-direction: column; gap: 8px; overflow-wrap: anywhere; }
.frame { background: #2b2d31; border-radius: 8px; border-left: 4px solid; padding: 12px; }
.row { display: flex; flex-wrap: wrap; gap: 8px; }
.beside { display: flex; gap: 8px; justify-content: space-between; align-items: start; }
.button, .select { font: 500 14px/32px Roboto; white-space: pre; border-radius: 8px; color: white; flex: none; }
.button { padding: 0 12px; min-width: 36px; text-align: center; background: #4e5058; }
.select { flex: 1; padding: 4px 12px; background: #1e1f22; overflow: hidden; }
.style1 { background: #5865f2; } .style3 { background: #248046; } .style4 { background: #da373c; } .off { opacity: .5; }
img { width: 100%; border-radius: 8px; display: block; }
p, h1, h2, h3, ul, ol, pre { margin: 0; } ul, ol { padding-left: 20px; } h1, h2, h3, strong { color: #f2f3f5; }
h2 { font-size: 20px; line-height: 28px; } h3 { font-size: 17px; line-height: 24px; }
h6 { margin: 0; font: 13px/18px Roboto, 'Noto Color Emoji'; color: #949ba4; }
code { font: 13.6px/18px 'DejaVu Sans Mono', monospace; background: #1e1f22; white-space: pre-wrap; }
pre { background: #1e1f22; padding: 7px; white-space: pre-wrap; }
"""
_MARKDOWN = MarkdownIt("commonmark", {"breaks": True, "html": False}).disable("lheading")


def message(shown, now, language):
    """Return the HTML of a message's components."""

    def inside(component):
        return "".join(map(html, component["components"]))

    def html(component):
        match component["type"]:
            case 1:
                return f'<div class="row">{inside(component)}</div>'
            case 2:
                classes = f"button style{component['style']} {'off' * component['disabled']}"
                return f'<span class="{classes}">{escape(component["label"])}</span>'
            case 3:
                chosen = (option["label"] for option in component["options"] if option["default"])
                return f'<span class="select">{escape(next(chosen, component.get("placeholder", "")))} ▾</span>'
            case 6 | 8:
                return f'<span class="select">{escape(component["placeholder"])} ▾</span>'
            case 9:
                return f'<div class="beside">{inside(component)}{html(component["accessory"])}</div>'
            case 10:
                return f"<div>{_MARKDOWN.render(_as_markdown(with_times(component['content'], now, language)))}</div>"
            case 12:
                data = shown.files[component["items"][0]["media"]["url"].rpartition("/")[2]]
                return f'<img src="data:image/png;base64,{b64encode(data).decode()}">'
            case 17:
                accent = f"border-color: #{component['accent_color']:06x}"
                return f'<div class="frame" style="{accent}">{inside(component)}</div>'
        return '<span class="select">📄</span>'

    return f'<div class="phone">{"".join(map(html, shown.components))}</div>'


def _as_markdown(text):
    """Turn Discord's own markup into markdown. Small print becomes the smallest heading."""
    text = re.sub(r"<(/[a-z -]+):\d+>", r"`\1`", text)
    text = re.sub(r"<([#@])&?\d+>", r"`\1name`", text)
    return re.sub(r"^-# ", "###### ", text, flags=re.MULTILINE)
