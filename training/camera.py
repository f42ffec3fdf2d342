"""What happens to a picture on its way to us: a lens, poor light, shrinking and JPEG."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from training.dice import Dice

Resampling = Image.Resampling


def resized(dice: Dice, picture: Image.Image, scale: float) -> Image.Image:
    method = dice.choice((Resampling.BOX, Resampling.BILINEAR, Resampling.BICUBIC))
    return picture.resize((round(picture.width * scale), round(picture.height * scale)), method)


def compressed(picture: Image.Image, quality: int) -> Image.Image:
    file = BytesIO()
    picture.save(file, "JPEG", quality=quality)
    return Image.open(file).convert("RGB")


def _clouds(dice: Dice, size: tuple[int, int], across: int) -> np.ndarray:
    """Smooth noise from 0 to 1, with `across` bumps from side to side."""
    coarse = Image.fromarray(dice.arrays().random((across, across), np.float32))
    return np.asarray(coarse.resize(size, Resampling.BILINEAR))


def photographed(dice: Dice, picture: Image.Image, pitch: float, blur: float) -> Image.Image:
    """A photo of the picture on paper, with `pitch` pixels a cell and `blur` cells out of focus."""
    if dice.chance(0.3):
        back = ImageOps.mirror(picture).filter(ImageFilter.BoxBlur(1.2))
        back = ImageChops.offset(back, dice.randint(0, 99), dice.randint(0, 99))
        picture = Image.blend(picture, ImageChops.multiply(picture, back), dice.uniform(0.03, 0.14))
    if dice.chance(0.25):
        shake = (round(dice.gauss(0, 0.025 * pitch)) for _ in range(2))
        picture = Image.blend(picture, ImageChops.offset(picture, *shake), dice.uniform(0.2, 0.5))
    radii = blur * pitch * dice.uniform(0.75, 1.25), blur * pitch * dice.uniform(0.75, 1.25)
    picture = picture.filter(ImageFilter.GaussianBlur(radii))
    light = 1 - dice.uniform(0, 0.5) * _clouds(dice, picture.size, dice.randint(2, 5))
    if dice.chance(0.3):
        edge = (_clouds(dice, picture.size, 3) - 0.5) * dice.scale(5, 80)
        light *= 1 - dice.uniform(0.2, 0.55) * np.clip(edge, 0, 1)
    light *= 1 + dice.uniform(0, 0.08) * (_clouds(dice, picture.size, picture.width // 4) - 0.5)
    cast = np.array([dice.uniform(0.78, 1) for _ in range(3)], np.float32) * dice.uniform(0.6, 1.1)
    haze = dice.uniform(0, 0.45)
    pixels = (np.asarray(picture, np.float32) * (1 - haze) + 255 * haze) * cast
    grain = dice.arrays().standard_normal(light.shape, np.float32) * dice.scale(0.5, 4)
    pixels = pixels * light[..., None] + grain[..., None]
    picture = Image.fromarray(np.clip(pixels, 0, 255).astype(np.uint8))
    if dice.chance(0.3):
        picture = picture.filter(ImageFilter.UnsharpMask(dice.uniform(1, 3), dice.randint(40, 150)))
    return compressed(picture, dice.randint(45, 92))
