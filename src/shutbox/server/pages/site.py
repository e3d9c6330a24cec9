"""The page as plain files, for any web host. Every game there is played on the device.

Such a host can't rewrite an address or choose a language. So the site is one page, which keeps its
screen's address after a `#`, and holds the first screen in every language.
"""

import json

from shutbox.server.pages import article_pages
from shutbox.server.pages.build import MANIFEST_ADDRESS, current_build
from shutbox.server.pages.shell import shell

MARK = '<meta name="generator" content="Shutbox">'  # by which an earlier export is known


def site_files() -> dict[str, bytes]:
    """By their paths in the site's folder, in an order that is safe to write them in."""
    build = current_build()
    manifest = build.app_manifest(build.folder) | {"start_url": "./", "scope": "./"}
    del manifest["id"]  # which can't be relative. Left out, it is the start's address
    return {
        **{
            f"{build.folder}/{path}": content
            for path, content in build.files.items()
            if path != "link.jpg"
        },
        **{
            f"{language}/{name}/index.html": article_pages.exported(build, name, language).encode()
            for language in build.words
            for name in build.articles
        },
        "manifest.json": json.dumps(manifest, indent=2).encode(),
        "worker.js": build.worker,
        MANIFEST_ADDRESS: json.dumps(build.for_service_worker(page="")).encode(),
        "index.html": shell(build).encode(),
    }
