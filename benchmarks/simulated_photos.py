"""Photos that were never taken: pages of our own books, bent, lit and blurred in software.

Nothing here is shared with the code that draws the training pictures.
"""

import random
import subprocess
from io import BytesIO

import numpy as np
from PIL import Image, ImageFilter

from skyscrapers import Puzzle, make_book
from skyscrapers.pictures.arrays import sample
from skyscrapers.pictures.frame import UNIT_CORNERS, mesh
from skyscrapers.pictures.projection import Projection


def printed_page(puzzles: list[Puzzle], dots_per_inch: int = 100) -> Image.Image:
    """The last page of a book of the puzzles. Needs Poppler's pdftoppm."""
    book = make_book(puzzles, per_page=len(puzzles), rules=False, levels=False, answers=False)
    command = ["pdftoppm", "-r", str(dots_per_inch), "-singlefile", "-"]
    return Image.open(BytesIO(subprocess.check_output(command, input=book))).convert("RGB")


def photo_of(page: Image.Image, rng: random.Random, size: tuple[int, int] = (900, 1200)) -> bytes:
    """A JPEG of the page on a table, seen askew, with a curl, a shadow, blur and grain."""
    noise = np.random.default_rng(rng.getrandbits(32))
    angle, zoom = rng.uniform(-0.2, 0.2), rng.uniform(0.55, 0.85)
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    sheet = (UNIT_CORNERS - 0.5 + noise.uniform(-0.07, 0.07, (4, 2))) * page.size / page.width
    corners = sheet @ turn * zoom * size[0] + np.array(size) / 2
    view = mesh(*(np.arange(length, dtype=np.float32) for length in size))
    at = Projection.through(corners, UNIT_CORNERS)(view)
    at[..., 1] += rng.uniform(-0.02, 0.02) * np.sin(at[..., 0] * rng.uniform(2, 4))
    on_page = ((at > 0) & (at < 1)).all(-1, keepdims=True)
    scene = np.where(on_page, sample(np.asarray(page), at * page.size), noise.uniform(30, 160, 3))
    edge = (view / size[0] - noise.uniform(0.2, 0.8, 2)) @ noise.normal(0, 12, 2)
    light = 1 - rng.uniform(0.1, 0.5) * np.clip(edge, 0, 1)
    scene = (25 + 0.8 * scene) * light[..., None] * noise.uniform(0.8, 1, 3)
    blur = ImageFilter.GaussianBlur(rng.uniform(0.5, 2) * size[0] / 900)
    blurred = np.asarray(Image.fromarray(scene.astype(np.uint8)).filter(blur))
    grainy = blurred + 4 * noise.standard_normal(blurred.shape, np.float32)
    file = BytesIO()
    Image.fromarray(grainy.clip(0, 255).astype(np.uint8)).save(file, "JPEG", quality=80)
    return file.getvalue()
