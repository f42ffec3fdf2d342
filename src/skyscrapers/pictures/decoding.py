"""From a file's bytes to upright pixels, with Pillow. In a page, the browser does this instead."""

import warnings
from io import BytesIO
from math import sqrt

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from skyscrapers.model.errors import PuzzleError
from skyscrapers.pictures.arrays import Pixels
from skyscrapers.pictures.picture import WORKING_PIXELS
from skyscrapers.pictures.signatures import HEIC, PDF, is_picture

MOST_PIXELS = 50_000_000

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_TOO_LARGE = f"the picture has over {MOST_PIXELS // 10**6} megapixels: crop it or scale it down"
_DAMAGED = "the picture's file is damaged or cut short: save it or send it again"


def decode(data: bytes) -> Pixels:
    """At most `WORKING_PIXELS` pixels, turned as the camera's tag says."""
    if PDF.match(data):
        raise PuzzleError("this is a PDF: take a screenshot of the puzzle, and give that instead")
    try:
        # Pillow warns of odd tags and great sizes, which are of no use to a player.
        with warnings.catch_warnings(action="ignore"):
            Image.init()
            image = Image.open(BytesIO(data), formats=[f for f in _FORMATS if f in Image.OPEN])
            if image.width * image.height > MOST_PIXELS:
                raise PuzzleError(_TOO_LARGE)
            return np.asarray(_opaque(_scaled(image)))
    except PuzzleError:
        raise
    except Image.DecompressionBombError:
        raise PuzzleError(_TOO_LARGE) from None
    except UnidentifiedImageError:
        if HEIC.match(data):
            raise PuzzleError(
                "this is a HEIC picture, which cannot be decoded here: "
                "export it as a JPEG, or take a screenshot of it"
            ) from None
        raise PuzzleError(
            _DAMAGED if is_picture(data) else "this is not a PNG, JPEG or WebP picture"
        ) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise PuzzleError(_DAMAGED) from None


def _scaled(image: Image.Image) -> Image.Image:
    scale = min(1, sqrt(WORKING_PIXELS / (image.width * image.height)))
    # A JPEG decodes faster at a half or a quarter of its size, which is worth a few pixels.
    image.draft("RGB", (int(image.width * scale * 0.8) + 1, int(image.height * scale * 0.8) + 1))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    scale = sqrt(WORKING_PIXELS / (image.width * image.height))
    if scale >= 1:
        return image
    size = max(1, int(image.width * scale)), max(1, int(image.height * scale))
    return image.resize(size, Image.Resampling.HAMMING)


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode == "RGB":
        return image
    page = Image.new("RGB", image.size, "white")
    page.paste(image, mask=image)
    return page
