"""A new version replaces the files on the host while a game is open."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.web import playing
from tests.web.browsing import puzzle_of, slot
from tests.web.site.visiting import (
    FOUR_FRAGMENT,
    NOT_LOADED,
    STARTING,
    call,
    expect_stored,
    mend,
    refuse,
)

pytestmark = pytest.mark.site

NEW = "0123456789ab"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker.state;
}"""


def next_version(site, folder):
    """A copy in which the scripts, the package and the PDF writer all have new addresses."""
    shutil.copytree(site, folder, copy_function=shutil.copyfile)
    [app] = folder.glob("app/*")
    changes = {app.name: NEW}
    app.rename(app.with_name(NEW))
    for name in ("package", "pdf"):
        [bundle] = folder.glob(f"python/{name}-*")
        changes[bundle.name] = bundle.rename(bundle.with_stem(f"{name}-{NEW}")).name
    for path in (*folder.rglob("*.html"), folder / "service-worker.js"):
        text = re.sub("|".join(changes), lambda old: changes[old[0]], path.read_text("utf-8"))
        path.write_text(text, "utf-8")
    return folder


def versions_in_use(page):
    """Of all the scripts and styles that the page has loaded."""
    names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return set(re.findall(r"/app/(\w+)/", " ".join(names)))


def test_an_update_never_mixes_versions_interrupts_a_game_or_loses_it(visit_site, host, tmp_path):
    game = visit_site(f"play/{FOUR_FRAGMENT}", tolerate=NOT_LOADED)
    expect(slot(game, "r1c1")).to_be_visible(**STARTING)
    playing.write(game, "r1c1", "3")
    expect_stored(game)
    [old] = versions_in_use(game)
    host.folder = next_version(host.folder, tmp_path / "site")

    # A version that has arrived in part is not used.
    refuse(host, "python/package")
    assert game.evaluate(UPDATE) == "redundant"
    with game.context.new_page() as other:
        other.goto(f"{host.url}learn/")
        assert versions_in_use(other) == {old}

    mend(host)
    host.requests.clear()
    # The browser's own try, after that visit, may be under way and bound to fail.
    assert "activated" in (game.evaluate(UPDATE) for _ in range(2))
    assert not [path for path in host.requests if path.startswith("python/interpreter")]
    host.stop()
    with game.context.new_page() as other:
        other.goto(host.url)
        assert call(other, "solve", puzzle={"size": 3, "top": [3, 2, 1]})["status"] == "unique"
        assert versions_in_use(other) == {NEW}

    # The open game goes on in its own version, and can still load a part that it had not used.
    playing.write(game, "r1c2", "4")
    assert call(game, "print", puzzle=puzzle_of(game).to_dict(), type="pdf")["base64"]
    assert versions_in_use(game) == {old}

    game.reload()
    playing.expect_slot(game, "r1c1", "entry 3")
    playing.expect_slot(game, "r1c2", "entry 4")
    assert versions_in_use(game) == {NEW}
    game.reload()
    game.evaluate(
        """async (old) => {
          while ((await caches.keys()).some((name) => name.endsWith(old))) {
            if (performance.now() > 30_000) throw new Error("The old version is still stored.");
            await new Promise((resolve) => setTimeout(resolve, 100));
          }
        }""",
        old,
    )
