"""Decoding the text files that people write by hand: boards and `.env`."""

from charset_normalizer import from_bytes

# Left to choose among every code page, the library misreads short files: "Søren" in Windows-1252, or "9♣" in UTF-8.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class NotTextError(ValueError):
    """The bytes are not text in any encoding that is read."""


def decode(data: bytes) -> str:
    """Return the text of a file saved as UTF-8, UTF-16, UTF-32 or Windows-1252. Raises `NotTextError`."""
    match = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if match is None:
        raise NotTextError("it is not plain text; save it as UTF-8")
    return str(match)
