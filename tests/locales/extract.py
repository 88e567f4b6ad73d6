"""`make messages`: list every message in the source, and bring each translation into line with that list.

`make messages NEW=it` begins a translation.
"""

import ast
import sys
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[2]
TEMPLATE = ROOT / "bot/locales/messages.pot"
MESSAGE_ARGUMENTS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}
HEADER = """\
# Every message in Golf Solitaire. `make messages` writes this file.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

"""


@cache
def extracted(source=ROOT / "bot"):
    """From the syntax tree, since before Python 3.12 Babel's own scanner misses calls inside f-strings."""
    catalogue = Catalog()
    for path in sorted(source.rglob("*.py")):
        calls = [node for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Call)]
        labels = {node for call in calls if getattr(call.func, "id", "") == "Button" for node in ast.walk(call.args[0])}
        for call in calls:
            name = getattr(call.func, "id", "")
            arguments = call.args[: MESSAGE_ARGUMENTS.get(name, 0)]
            if any(isinstance(argument, ast.JoinedStr | ast.BinOp) for argument in arguments):
                raise ValueError(f"{path.name}:{call.lineno}: write the message whole, with {{placeholders}}")
            texts = [argument.value for argument in arguments if isinstance(argument, ast.Constant)]
            if texts:
                context = texts.pop(0) if name == "pgettext" else None
                where = [(path.relative_to(source.parent).as_posix(), None)]
                message, notes = (
                    tuple(texts) if name == "ngettext" else texts[0],
                    ["A button: keep it short."] * (call in labels),
                )
                catalogue.add(message, locations=where, context=context, auto_comments=notes)
    return catalogue


def template():
    """Without line numbers or a date, so that it changes only when a message does."""
    text = BytesIO()
    write_po(text, extracted(), width=120, omit_header=True, sort_by_file=True, include_lineno=False)
    return HEADER + text.getvalue().decode()


def brought_up_to_date(path):
    """A translation in the template's order, with its new messages empty and its stale ones gone."""
    with path.open("rb") as file:
        catalogue = read_po(file)
    catalogue.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
    text = BytesIO()
    write_po(text, catalogue, width=120, omit_header=True, sort_by_file=True, no_location=True, ignore_obsolete=True)
    header = path.read_text(encoding="utf-8").partition("\n\n")[0]
    return f"{header}\n\n{text.getvalue().decode()}"


def begin(name):
    locale = Locale.parse(name)
    fields = (
        f"Language: {locale}",
        f"Language-Team: {locale.display_name[0].upper()}{locale.display_name[1:]}",
        "Content-Type: text/plain; charset=utf-8",
        f"Plural-Forms: {get_plural(locale)}",
    )
    header = "".join(f'"{field}\\n"\n' for field in fields)
    text = f'# Golf Solitaire in {locale.english_name}.\nmsgid ""\nmsgstr ""\n{header}\n'
    TEMPLATE.with_name(f"{locale}.po").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    TEMPLATE.write_text(template(), encoding="utf-8")
    for new in sys.argv[1:]:
        if not TEMPLATE.with_name(f"{new}.po").exists():
            begin(new)
    for translation in TEMPLATE.parent.glob("*.po"):
        translation.write_text(brought_up_to_date(translation), encoding="utf-8")
