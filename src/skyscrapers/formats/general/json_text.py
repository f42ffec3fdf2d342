"""Cut a stream of lines into JSON objects and decode each, so that a bad one spoils only itself."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from skyscrapers.formats.source import LONGEST_TEXT, Source, error_at, placed, too_long
from skyscrapers.model.errors import PuzzleError
from skyscrapers.model.json_fields import too_deep
from skyscrapers.model.prose import quoted

# A string, closed or not, or a brace.
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[{}]')
_FIRST_KEY = re.compile(r'\{\s*"')
_BETWEEN_OBJECTS = re.compile(r"[\s,]*")
_SCRIPT_WORD = re.compile(r"""'([^'"]*+)'|(\w++)(?=\s*:)|"(?:[^"\\]++|\\.)*+"?|\w+""")
_COLON = re.compile(r"\s*:")


class ObjectText(NamedTuple):
    text: str
    line: int
    #: How many characters of its first line come before it.
    indent: int

    @property
    def leading_id(self) -> str | int | None:
        """The id, if it comes first and is plain, so that even broken JSON can be named."""
        found = re.match(r'\{\s*"id"\s*:\s*(?:"([^"\\]{0,200})"|([0-9]{1,18})\s*,)', self.text)
        return found and (int(found[2]) if found[2] else found[1])


def object_texts(source: Source) -> Iterator[ObjectText | PuzzleError]:
    """The objects that start on the next line, or all those of the array that starts there."""
    start = source.number
    line = source.take()
    at = len(line) - len(line.lstrip())
    in_array = line.startswith("[", at)
    at += in_array
    while True:
        at = _end_of(_BETWEEN_OBJECTS, line, at)
        if len(line) > LONGEST_TEXT:
            yield placed(too_long("the line"), source.number - 1)
            at, line = 0, ""
        elif line.startswith("{", at):
            found, line, at = _cut_object(source, line, at)
            yield found
        elif in_array and line.startswith("]", at):
            in_array = False
            at += 1
        elif at < len(line):
            message = f"found {quoted(line[at:])}: expected a puzzle as a JSON object"
            yield error_at(source.number - 1, message, at + 1)
            at = line.find("{", at) % (len(line) + 1)
        elif not in_array:
            return
        elif source.peek() is None:
            yield error_at(start, "the JSON array is cut off: expected ']' at its end")
            return
        else:
            at, line = 0, source.take()


def _cut_object(source: Source, line: str, at: int) -> tuple[ObjectText | PuzzleError, str, int]:
    """The object that opens at `line[at]`, then the line and the offset at which it ends."""
    number, indent = source.number - 1, at
    parts: list[str] = []
    depth = length = 0
    while True:
        end, depth = _scan(line, at, depth)
        length += end - at + 1
        if length <= LONGEST_TEXT + 1:
            parts.append(line[at:end])
        if not depth or _is_cut_off(source):
            break
        at, line = 0, source.take()
    if length > LONGEST_TEXT + 1:
        return placed(too_long("the puzzle"), number), line, end
    return ObjectText("\n".join(parts), number, indent), line, end


def _scan(line: str, at: int, depth: int) -> tuple[int, int]:
    for token in _TOKEN.finditer(line, at):
        if token[0] == "{":
            depth += 1
        elif token[0] == "}":
            depth -= 1
            if not depth:
                return token.end(), 0
    return len(line), depth


def _is_cut_off(source: Source) -> bool:
    """Whether an open object has run into the end, or into the next puzzle of a list."""
    line = source.peek()
    if line is None or line == "{":
        return True
    return bool(_FIRST_KEY.match(line) and '"size"' in line)


def _end_of(pattern: re.Pattern[str], line: str, at: int) -> int:
    match = pattern.match(line, at)
    return match.end() if match else at


def decode(found: ObjectText) -> Any:
    if re.match(r"\{\s*['A-Za-z]", found.text):
        found = found._replace(text=_SCRIPT_WORD.sub(_as_json, found.text))
    try:
        data = msgspec.json.decode(found.text)
    except RecursionError:
        raise too_deep() from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise _malformed(found, error) from None
    if isinstance(data, dict) and len(data) < 20:
        _check_repeats(found.text, data)
    return data


def _as_json(word: re.Match[str]) -> str:
    """Python and JavaScript print objects with other quotes, or with none around a key."""
    if name := word[1] or word[2]:
        return f'"{name}"'
    return {"None": "null", "True": "true", "False": "false"}.get(word[0], word[0])


def _malformed(found: ObjectText, error: Exception) -> PuzzleError:
    reason = str(error).removeprefix("JSON is malformed: ")
    if place := re.search(r" \(byte (\d+)\)$", reason):
        reason = reason[: place.start()]
        before = found.text.encode()[: int(place[1])].decode(errors="ignore")
        breaks = before.count("\n")
        column = len(before.rpartition("\n")[2]) + (0 if breaks else found.indent) + 1
        message = f"the JSON is malformed at {quoted(found.text[len(before) :])}: {reason}"
        return error_at(found.line + breaks, message, column)
    if "truncated" in reason:
        return error_at(found.line, "the JSON object is cut off: expected '}' at its end")
    return error_at(found.line, f"the JSON is malformed: {reason}")


def _check_repeats(text: str, data: dict[str, Any]) -> None:
    """A decoder keeps the last of two equal keys, which would hide `top` typed for `bottom`."""
    suspects = {f'"{key}"': 0 for key in data if text.count(f'"{key}"') > 1}
    if not suspects:
        return
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] == "{") - (token[0] == "}")
        if depth == 1 and token[0] in suspects and _COLON.match(text, token.end()):
            suspects[token[0]] += 1
            if suspects[token[0]] > 1:
                raise PuzzleError(f"the key {quoted(token[0][1:-1])} comes twice: expected it once")
