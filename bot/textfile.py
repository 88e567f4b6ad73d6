"""Decoding the text files that people write by hand: boards and `.env`."""

# Left to choose among every code page, the library misreads short files, such as "Søren" in Windows-1252.
# Latin-1 decodes any bytes, so there is always a match.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]


def decode(data: bytes) -> str:
    """Return the text of a file saved as UTF-8, UTF-16, UTF-32 or Windows-1252.

    The library judges only how the file begins, so an odd character further on does not rule out its encoding.
    """
    from charset_normalizer import from_bytes  # it takes 2 MB, and a host may have no file to read

    return str(from_bytes(data, steps=1, chunk_size=16, threshold=100, cp_isolation=_ENCODINGS).best())
