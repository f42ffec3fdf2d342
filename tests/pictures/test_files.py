import json
import struct
import subprocess
import sys
import zlib
from base64 import b64decode, b64encode

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image, ImageDraw

from skyscrapers import Puzzle, PuzzleError, read_picture, solve
from skyscrapers.api.registry import answer
from skyscrapers.cli.app import app
from skyscrapers.pictures.decoding import decode
from tests.pictures.drawing import SKYSCRAPERS, at, drawn, font, saved

PICTURE = drawn(SKYSCRAPERS)
CORNERS = [at(0, 0), at(5, 0), at(5, 5), at(0, 5)]


def png_header(width, height):
    """A PNG that claims a size, and has no pixels to decode."""
    chunks = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


@pytest.mark.parametrize("format", ["JPEG", "WEBP"])
def test_a_shrunken_lossy_copy_is_read_from_its_path(format, tmp_path):
    path = tmp_path / "no extension"
    path.write_bytes(saved(PICTURE.resize((390, 390)), format, quality=65))
    assert read_picture(path) == SKYSCRAPERS


def test_the_cameras_rotation_tag_is_followed():
    tags = Image.Exif()
    tags[0x0112] = 6
    pixels = decode(saved(PICTURE.rotate(90), exif=tags))
    assert np.array_equal(pixels, np.asarray(PICTURE))


def test_transparency_and_sixteen_bits_come_out_as_they_look():
    grey = PICTURE.convert("L")
    see_through = Image.merge("LA", [Image.new("L", grey.size), grey.point(lambda v: 255 - v)])
    deep = Image.fromarray(np.asarray(grey).astype(np.uint16) * 257)
    for picture in (see_through, deep):
        assert np.array_equal(decode(saved(picture))[..., 0], np.asarray(grey))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"%PDF-1.7\n", "this is a PDF"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (saved(PICTURE)[:3000], "damaged"),
        (saved(PICTURE, "JPEG")[:3000], "damaged"),
        (saved(PICTURE, "WEBP")[:40], "damaged"),
        (b"", "not a PNG, JPEG or WebP"),
        (png_header(8000, 6251), "over 50 megapixels"),
        (png_header(10**6, 10**6), "over 50 megapixels"),
        (saved(Image.new("RGB", (900, 2))), "only 900 by 2 pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_clear_message(data, message):
    with pytest.raises(PuzzleError, match=message):
        read_picture(data)


def test_a_batch_goes_on_past_a_bad_picture_and_shows_its_doubts(tmp_path):
    picture, free = PICTURE.copy(), SKYSCRAPERS.top.index(0)
    ImageDraw.Draw(picture).text(at(free + 0.5, -0.5), "8", "black", font(32), "mm")
    good, bad = tmp_path / "good.png", tmp_path / "bad.pdf"
    picture.save(good)
    bad.write_bytes(b"%PDF-1.7\n")
    result = CliRunner().invoke(app, ["solve", "--json", str(bad), str(good)])
    refused, solved = map(json.loads, result.stdout.splitlines())
    assert "bad.pdf: this is a PDF" in refused["message"]
    assert (solved["status"], solved["doubtful"]) == ("unique", [f"top {free + 1}"])
    assert "<n> doubtful" in CliRunner().invoke(app, ["hint", str(good)]).stdout


def test_a_picture_may_be_piped_in():
    command = [sys.executable, "-m", "skyscrapers", "solve", "--json", "-"]
    result = json.loads(subprocess.check_output(command, input=saved(PICTURE)))
    assert result["solutions"] == [list(map(list, solve(SKYSCRAPERS).solutions[0]))]
    assert result["doubtful"] == []


def test_text_input_does_not_load_numpy():
    code = "import sys, skyscrapers.cli.commands.solve; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def ask(**fields):
    pixels = b64encode(PICTURE.tobytes()).decode()
    body = {"width": PICTURE.width, "height": PICTURE.height, "pixels": pixels} | fields
    status, reply = answer("picture", json.dumps(body).encode())
    return status, json.loads(reply)


ROUGHLY = [(x + 9, y - 7) for x, y in CORNERS]


@pytest.mark.parametrize("help", [{}, {"corners": ROUGHLY}, {"corners": ROUGHLY, "size": 5}])
def test_the_route_gives_the_reading_and_where_it_is(help):
    status, reply = ask(**help)
    assert status == 200
    assert Puzzle.from_dict(reply["puzzle"]) == SKYSCRAPERS
    assert np.abs(np.array(reply["corners"]) - CORNERS).max() < 5
    assert reply["places"]["r1c2"] == [1.5, 0.5]
    assert len(b64decode(reply["view"]["pixels"])) == 3 * reply["view"]["width"] ** 2


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"width": 30}, "expected"),
        ({"width": 4000, "height": 3000}, "scale it down"),
        ({"corners": [CORNERS[at] for at in (0, 2, 1, 3)]}, "corners cross"),
        ({"corners": [(5, 5)] * 4}, "too close"),
        ({"size": 5}, "corners"),
    ],
)
def test_the_route_refuses_a_bad_request(fields, message):
    status, reply = ask(**fields)
    assert status == 400
    assert message in reply["message"]
