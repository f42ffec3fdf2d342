"""The tests of the JavaScript modules that need no browser, under node's own test runner."""

import shutil
import subprocess
from pathlib import Path

from tests.corpora import skip_outside_ci


def test_the_pure_modules():
    node = shutil.which("node")
    if not node:
        skip_outside_ci("node is not on PATH")
    files = sorted((Path(__file__).parent / "js").glob("*.test.js"))
    assert files
    run = subprocess.run([node, "--test", *files], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
