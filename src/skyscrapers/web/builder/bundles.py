"""Python for the browser, as a few compressed bundles.

They are compressed here and not by the host, since many hosts send WebAssembly as it is.
"""

import gzip
import re
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from skyscrapers.web.builder.tools import (
    CACHE,
    PACKAGE,
    PYODIDE,
    Files,
    cached,
    read_files,
    run_node,
    under,
    unzipped,
    wheel,
)


class Library(NamedTuple):
    requirement: str
    #: The bundle that it travels in. All but `package` are fetched when first imported.
    bundle: str
    #: What the package imports of it. These modules, and those that they import, are precompiled.
    imports: tuple[str, ...]
    unused: tuple[str, ...] = ()


LIBRARIES = (
    Library("msgspec==0.23.0", "package", ("msgspec",)),
    Library(
        "python-sat==1.9.dev27",
        "sat",
        ("pysat.solvers",),
        ("*.data/*", "pysat/examples/*", "pysat/allies/*"),
    ),
    Library(
        "reportlab==5.2.0",
        "pdf",
        ("reportlab.pdfgen.canvas", "reportlab.pdfbase.ttfonts"),
        ("reportlab/fonts/*", "reportlab/graphics/*", "reportlab/platypus/*"),
    ),
    Library(
        "numpy==2.6.0rc1",
        "pictures",
        ("numpy",),
        ("*/tests/*", "*_tests.*", "*/f2py/*", "*/include/*", "*/_examples/*", "*.a", "*.px?"),
    ),
)

#: Parts of the package that travel with the library that they need.
_LATE_FILES = {"pdf": "skyscrapers/render/*.ttf", "pictures": "skyscrapers/pictures/*"}
_NOT_IN_A_BROWSER = (
    *(f"skyscrapers/{part}/*" for part in ("cli", "web/builder", "web/server", "web/site")),
    *(f"skyscrapers/{part}.py" for part in ("__main__", "pictures/decoding", "pictures/files")),
)
_IMPORT = re.compile(rb"^\s*(?:from ([\w.]+) import |import ([\w.]+)$)", re.MULTILINE)
#: reportlab imports Pillow, which has no wheel for the browser, and needs it only for bitmaps.
_NO_PILLOW = {"PIL/__init__.py": b"Image = None\n"}


def bundles() -> Files:
    """Each bundle by its name, compressed with gzip."""
    trees = _trees()
    engine = {
        "loader": (PYODIDE / "pyodide.mjs").read_bytes(),
        "runtime": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "interpreter": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
    }

    def make() -> Files:
        contents = engine | {
            name: _zipped(files) for name, files in _with_reserve(_precompiled(trees)).items()
        }
        return {name: gzip.compress(content, 7, mtime=0) for name, content in contents.items()}

    return cached("bundles", engine | _merged(trees), make)


def bundle_of_import(python: Files) -> dict[str, str]:
    """The bundle to fetch when a module is found missing."""
    with ZipFile(BytesIO(gzip.decompress(python["reserve"]))) as reserve:
        late = dict.fromkeys(map(_top_module, reserve.namelist()), "reserve")
    for library in LIBRARIES:
        late |= dict.fromkeys(map(_top_module, library.imports), library.bundle)
    return late | {"skyscrapers.pictures": "pictures"}


def _trees() -> dict[str, Files]:
    own = _without(under("skyscrapers", read_files(PACKAGE)), _NOT_IN_A_BROWSER)
    trees = {
        "standard": unzipped(PYODIDE / "python_stdlib.zip"),
        "package": _without(own, _LATE_FILES.values()),
    }
    for bundle, pattern in _LATE_FILES.items():
        trees[bundle] = {name: own[name] for name in own if fnmatch(name, pattern)}
    trees["pdf"] |= _NO_PILLOW
    for library in LIBRARIES:
        needless = ("*.dist-info/*", "*.pyi", *library.unused)
        trees.setdefault(library.bundle, {}).update(_without(wheel(library.requirement), needless))
    return trees


def _precompiled(trees: dict[str, Files]) -> dict[str, Files]:
    """With bytecode in place of each module in use. Compiling is most of a plain start's time."""
    sources = _merged(trees)
    own = [name for name in sources if fnmatch(name, "skyscrapers/*.py")]
    modules = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in own]
    modules += [module for library in LIBRARIES for module in library.imports]
    modules += _standard_imports(sources[name] for name in own)
    inputs = {name: sources[name] for name in sources if name not in trees["standard"]}
    (CACHE / "bytecode").mkdir(parents=True, exist_ok=True)
    options = {"modules": modules, "cache": str(CACHE / "bytecode")}
    compiled = run_node("precompile.js", inputs, options)

    def shipped(name: str) -> tuple[str, bytes]:
        return (
            (f"{name}c", compiled[f"{name}c"]) if f"{name}c" in compiled else (name, sources[name])
        )

    return {bundle: dict(map(shipped, files)) for bundle, files in trees.items()}


def _standard_imports(sources: Iterable[bytes]) -> list[str]:
    """Those inside functions too, which importing a module would not bring in."""
    names = {b"".join(found).decode() for source in sources for found in _IMPORT.findall(source)}
    return sorted(name for name in names if _top_module(name) in sys.stdlib_module_names)


def _with_reserve(trees: dict[str, Files]) -> dict[str, Files]:
    """Set aside the parts of the standard library that nothing was seen to import."""
    standard = trees["standard"]
    used = {_top_module(name) for name in standard if name.endswith(".pyc")}
    reserve = {name: standard[name] for name in standard if _top_module(name) not in used}
    kept = {name: standard[name] for name in standard if name not in reserve}
    return trees | {"standard": kept, "reserve": reserve}


def _top_module(name: str) -> str:
    """Of a file or a module."""
    return re.split("[./]", name)[0]


def _merged(trees: dict[str, Files]) -> Files:
    return {name: content for files in trees.values() for name, content in files.items()}


def _without(files: Files, patterns: Iterable[str]) -> Files:
    return {
        name: content
        for name, content in files.items()
        if not any(fnmatch(name, pattern) for pattern in patterns)
    }


def _zipped(files: Files) -> bytes:
    """Stored, since gzip does better on the whole, and undated, so that equal files hash alike."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()
