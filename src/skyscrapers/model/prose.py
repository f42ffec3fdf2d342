"""Small pieces of English that messages and explanations share."""

from collections.abc import Iterable


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """
    >>> listed(["r1c1", "r1c2", "r1c3"])
    'r1c1, r1c2 and r1c3'
    """
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def counted(count: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "park"), counted(2457, "solution")
    ('1 park', '2,457 solutions')
    """
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def capitalised(sentence: str) -> str:
    """Start with a capital, unless the first word is a cell's name such as r1c1."""
    return sentence if sentence[1:2].isdigit() else sentence[:1].upper() + sentence[1:]


def quoted(text: str) -> str:
    r"""Someone's text, fit for a message: short, and with control characters spelt out.

    >>> print(quoted("a\x1b[2J"))
    'a\x1b[2J'
    """
    return repr(text if len(text) <= 40 else text[:37] + "...")
