"""A message, as a member sees it at one moment."""

import re
import time
from dataclasses import dataclass, field

from tests.standin import checks, payloads

_ADDRESS = re.compile(r"[\w@-]+(?:\.[a-z]{2,})+[\w/]*", re.IGNORECASE)
_MARKUP = re.compile(
    r"\w+://\S+|\[.+?\]\(.+?\)|<[#@/:a-z][^<>]*>|:\w+:|@everyone|@here|^(?:#+|-#|[->*]|\d+\.) ", re.MULTILINE
)


def not_text(text):
    """What a client may draw as a link, a mention, a time, an emoji, a heading, a quote or a list.

    A backslash stops markup. It does not stop an address such as an invite's, which a client also finds without one.
    """
    return _ADDRESS.findall(text.replace("\\", "")) + _MARKUP.findall(re.sub(r"\\\W", "\0", text))


def readable(text):
    """As it reads on a screen: without what only steers the glyphs, and with a command's mention as its name."""
    return re.sub(r"<(/[a-z -]+):\d+>", r"`\1`", text.replace("\ufe0e", "").replace("\u200a", " "))


@dataclass
class Shown:
    id: int
    channel_id: int
    flags: int
    content: str
    components: list
    files: dict
    at: float = field(default_factory=time.monotonic)

    @classmethod
    def of(cls, message_id, channel_id, flags, body, files):
        components = body.get("components") or []
        for number, component in enumerate(checks.walk(components), 1):
            component["id"] = number
            for media in checks.media_of(component):
                url = f"https://cdn.invalid/attachments/{message_id}/{media['url'].removeprefix('attachment://')}"
                media.update(url=url, proxy_url=url, width=840, height=660, content_type="image/png")
        return cls(message_id, channel_id, flags, body.get("content") or "", components, files)

    @property
    def payload(self):
        return payloads.message(self.id, self.channel_id, self.flags, self.content, self.components)

    @property
    def private(self):
        return bool(self.flags & checks.EPHEMERAL)

    def of_type(self, kind):
        return [component for component in checks.walk(self.components) if component["type"] == kind]

    @property
    def text(self):
        return readable(self.raw_text)

    @property
    def raw_text(self):
        return self.content + "\n".join(component["content"] for component in self.of_type(10))

    @property
    def buttons(self):
        return self.of_type(2)

    @property
    def labels(self):
        return [readable(button["label"]) for button in self.buttons]

    @property
    def enabled(self):
        return [readable(button["label"]) for button in self.buttons if not button["disabled"]]

    @property
    def rows(self):
        return [[readable(b["label"]) for b in row["components"] if b["type"] == 2] for row in self.of_type(1)]

    @property
    def options(self):
        return [option["label"] for menu in self.of_type(3) for option in menu["options"]]

    @property
    def alt(self):
        return "".join(item["description"] for gallery in self.of_type(12) for item in gallery["items"])

    @property
    def file(self):
        [data] = self.files.values()
        return data

    def tagged(self, tag):
        """The buttons whose action has this tag, or whose id starts with it. This works in any language."""
        return [button for button in self.buttons if f"{button['custom_id'].rstrip('+')}:".startswith(f"{tag}:")]

    def button(self, label):
        """By its label, or by its label's first words: `Undo` finds `Undo +1`."""
        labelled = list(zip(self.labels, self.buttons, strict=True))
        found = [b for text, b in labelled if text == label] or [
            b for text, b in labelled if text.startswith(f"{label} ")
        ]
        assert found, f"no button {label!r} among {self.labels} on:\n{self.text}"
        return found[0]
