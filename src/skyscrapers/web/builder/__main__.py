"""What `make site` runs, in a clone whose npm packages are installed."""

import argparse
import subprocess
import sys
from pathlib import Path

from skyscrapers.web.builder.assembly import build_site


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the static site.")
    parser.add_argument("folder", type=Path, nargs="?", default=Path("site"))
    parser.add_argument("--url", default="", help="its public address, for previews and a sitemap")
    arguments = parser.parse_args()
    try:
        build_site(arguments.folder, arguments.url)
    except (ValueError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The site was not built: {error}")
    print(f"Built {arguments.folder}. To try it: python3 -m http.server -d {arguments.folder}")


if __name__ == "__main__":
    main()
