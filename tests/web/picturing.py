"""What browser tests do with pictures."""

from base64 import b64encode

from tests.web.browsing import button

_SEND = """([kind, data, type]) => {
    const transfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
    transfer.items.add(new File([bytes], "picture", { type }));
    const options = { bubbles: true, cancelable: true };
    document.body.dispatchEvent(
        kind === "paste"
            ? new ClipboardEvent(kind, { ...options, clipboardData: transfer })
            : new DragEvent(kind, { ...options, dataTransfer: transfer }),
    );
}"""


def send(page, kind, data, type="image/png"):
    """A file arrives by `paste` or by `drop`."""
    page.locator("#import-ways .icon").first.wait_for(state="attached")
    page.evaluate(_SEND, [kind, b64encode(data).decode(), type])


def choose_file(page, data):
    button(page, "From a picture").last.click()
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a picture").click()
    chooser.value.set_files({"name": "puzzle.png", "mimeType": "image/png", "buffer": data})


def place(page, name):
    return page.locator(f'.picture-place[data-place="{name}"]')
