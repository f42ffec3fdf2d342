"""How each digit is drawn, and the ways in which the digits fall into two groups.

No one look means "given", so digits are only ever compared with others in the same picture.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from skyscrapers.pictures.arrays import Floats, brightness
from skyscrapers.pictures.frame import Frame
from skyscrapers.pictures.picture import Picture
from skyscrapers.pictures.sightings import Sighting

_WIDTH = 36


class Lettering(NamedTuple):
    """Each field has a row for each digit."""

    #: The ink's blue and red, less its brightness.
    tint: Floats
    #: The ink's brightness.
    shade: Floats
    #: The width of a stroke, as a share of the height.
    stroke: Floats
    background: Floats
    height: Floats
    handwritten: Floats


class Split(NamedTuple):
    #: For each digit, whether it is in the group that looks more like givens.
    first: np.ndarray
    #: For each digit, whether it looks like neither group.
    unsure: np.ndarray
    #: The groups are too different for it to be chance, whatever the rules say.
    plain: bool
    #: It could as well be the other group that is given.
    reversible: bool = True


def measure(picture: Picture, frame: Frame, digits: Sequence[Sighting]) -> Lettering:
    heights = np.array([seen.height for seen in digits])
    middles = np.array([seen.middle for seen in digits])
    spans = np.minimum(1.25 * heights, 0.8)
    patches = frame.patches(picture, middles, spans, _WIDTH)[:, :, 4:-4]
    rim = np.concatenate([patches[:, [0, -1]], patches[:, :, [0, -1]].swapaxes(1, 2)], 2)
    background = np.median(rim.reshape(len(digits), -1, 3), axis=1)
    difference = patches - background[:, None, None]
    distance = np.sqrt(brightness(difference**2))
    peak = np.percentile(distance, 97, axis=(1, 2)) + 1
    cover = np.clip(distance / peak[:, None, None], 0, 1)
    # JPEG smears colour wider than brightness, so the ink is worked out from sums.
    ink = background + difference.sum((1, 2)) / (cover.sum((1, 2))[:, None] + 1)
    outline = np.hypot(*np.gradient(cover, axis=(1, 2))).sum((1, 2)) + 1
    stroke = 2 * cover.sum((1, 2)) / outline * spans / _WIDTH / np.median(heights)
    handwritten = np.array([seen.handwritten for seen in digits])
    return Lettering(_tint(ink), brightness(ink), stroke, background, heights, handwritten)


def backgrounds(picture: Picture, frame: Frame, middles: Floats) -> Floats:
    patches = frame.patches(picture, middles, np.full(len(middles), 0.6), 12)
    colours: Floats = np.median(patches.reshape(len(middles), -1, 3), axis=1)
    return colours


def _tint(colours: Floats) -> Floats:
    tint: Floats = colours[..., [2, 0]] - brightness(colours)[..., None]
    return tint


def splits(lettering: Lettering, digits: Sequence[int], blanks: Floats) -> Iterator[Split]:
    """The divisions that the picture shows, the most telling first.

    `blanks` are the colours of the cells that hold no number.
    """
    if shaded := _by_background(lettering.background, digits, blanks):
        yield shaded
    coloured = _by_tint(lettering.tint)
    if coloured and coloured.plain:
        yield coloured
    if by_hand := _by_hand(lettering):
        yield by_hand
    if coloured and not coloured.plain and _is_no_accident(coloured, lettering, digits):
        yield coloured
    contrast = lettering.shade - brightness(lettering.background)
    measures = (
        (lettering.shade * np.sign(np.median(contrast)), 0.07 * float(np.abs(contrast).max())),
        (np.log(lettering.stroke + 1e-3), 0.14),
        (np.log(lettering.height), 0.16),
    )
    for values, least in measures:
        split = _two_groups(values, least, spread=4.5) if len(values) >= 5 else None
        if split and _is_no_accident(split, lettering, digits):
            yield split


def _is_no_accident(split: Split, lettering: Lettering, digits: Sequence[int]) -> bool:
    """A slight difference may come from a shadow, a highlight, or the shapes of 1 and 8."""
    groups = split.first, ~split.first
    lights = [np.median(brightness(lettering.background[group])) for group in groups]
    first, second = (set(np.array(digits)[group].tolist()) for group in groups)
    return bool(abs(lights[0] - lights[1]) < 15 and len(first & second) >= 2)


def _by_hand(lettering: Lettering) -> Split | None:
    """Print is all of one colour and height, which settles the digits that are neatly written."""
    by_hand = np.clip(lettering.handwritten, 0.02, 0.98)
    if not (by_hand > 0.8).any() or not (by_hand < 0.2).any():
        return None
    odds = np.log(by_hand / (1 - by_hand))
    for values, least in ((lettering.tint[:, 0], 3), (np.log(lettering.height), 0.04)):
        fits = []
        for group in (values[by_hand > 0.5], values[by_hand <= 0.5]):
            spread = max(float(group.std()), least)
            fits.append(-(((values - np.median(group)) / spread) ** 2) / 2 - np.log(spread))
        odds += np.clip(fits[0] - fits[1], -3, 3)
    tints = np.median(lettering.tint[by_hand > 0.8], 0) - np.median(lettering.tint, 0)
    is_plain = (by_hand > 0.9).sum() > max(3, len(by_hand) / 6)
    if not is_plain and np.hypot(*tints) < 12 and (by_hand > 0.97).sum() < 2:
        return None
    return Split(odds < 0, np.abs(odds) < 1.5, plain=bool(is_plain), reversible=False)


def _by_background(colours: Floats, digits: Sequence[int], blanks: Floats) -> Split | None:
    """Givens on a shade of their own. A highlight differs: it also falls on blank cells."""
    if not len(blanks):
        blanks = colours[[brightness(colours).argmax()]]
    alike = np.abs(colours[:, None] - colours).max(2) < 7
    like_blanks = (np.abs(colours[:, None] - blanks).max(2) < 7).sum(1)
    commonest = int((alike.sum(1) * (like_blanks == 0)).argmax())
    shaded = alike[commonest]
    if like_blanks[commonest] or len(set(np.array(digits)[shaded])) < 3 or shaded.mean() < 0.2:
        return None
    if np.abs(blanks - colours[commonest]).max(1).min() < 11:
        return None
    unsure = ~shaded & (like_blanks < min(2, len(blanks))) & (alike.sum(1) < 4)
    return Split(shaded, unsure, plain=False, reversible=False)


def _by_tint(tint: Floats) -> Split | None:
    """One colour against all others, for a player's mistakes often have a third."""
    apart = np.hypot(*(tint[:, None] - tint).T)
    strength = np.hypot(*tint.T)
    # The greyest digit stands for the givens, unless it is alone and hardly greyer than the rest.
    is_alone = (apart < 12).sum(1) <= len(tint) // 8
    anchor = np.median(tint[apart[(strength + 25 * is_alone).argmin()] < 12], axis=0)
    distance = np.hypot(*(tint - anchor).T)
    ordered = np.sort(distance)
    leaps = np.flatnonzero((ordered[1:] > 1.6 * ordered[:-1] + 6) & (ordered[1:] > 16))
    if not len(leaps):
        return None
    first = distance <= ordered[leaps[0]]
    others = tint[~first] / np.maximum(strength[~first, None], 1)
    usual = others[(others @ others.T > 0.8).sum(1).argmax()]
    is_faint = distance < 0.45 * np.percentile(distance[~first], 75)
    unsure = ~first & ((tint @ usual < 0.6 * strength) | is_faint)
    return Split(first, unsure, plain=bool(np.median(distance[~first]) > 35))


def _two_groups(values: Floats, least: float, spread: float) -> Split | None:
    """The high values against the low, if they lie `least` apart, and `spread` deviations."""
    ordered = np.sort(values)
    cut = min(
        range(1, len(values)),
        key=lambda cut: ordered[:cut].var() * cut + ordered[cut:].var() * (len(values) - cut),
    )
    high = values >= ordered[cut]
    if high.all():
        return None
    top, bottom = values[high].mean(), values[~high].mean()
    deviation = (values - np.where(high, top, bottom)).std()
    if top - bottom < max(least, spread * deviation):
        return None
    return Split(high, np.abs(values - (top + bottom) / 2) < 0.15 * (top - bottom), plain=False)
