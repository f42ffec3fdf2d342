"""Compressed data in links."""

from typing import Any

from skyscrapers.formats.source import LONGEST_TEXT, too_long
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.json_fields import check_nesting


def damaged() -> PuzzleError:
    return PuzzleError("the link's data is damaged: copy the link again")


def inflate(data: bytes, *, raw: bool) -> str:
    """The text in DEFLATE data, which is `raw` if it has no zlib header."""
    import zlib

    inflater = zlib.decompressobj(-zlib.MAX_WBITS if raw else zlib.MAX_WBITS)
    try:
        inflated = inflater.decompress(data, LONGEST_TEXT + 1)
    except zlib.error:
        raise damaged() from None
    if len(inflated) > LONGEST_TEXT:
        raise too_long("the link's inflated data")
    if not inflater.eof:
        raise PuzzleError("the link is cut off: its data stops short, so copy all of it")
    return inflated.decode(errors="replace")


def packed_object(text: str) -> dict[str, Any]:
    import msgspec

    try:
        data = msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError):
        raise damaged() from None
    check_nesting(data)
    return data
