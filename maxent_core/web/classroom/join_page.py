"""The page at /join, /join/CODE and /join/KEY. It is light, as a whole room opens it at once."""

import html

from starlette.responses import HTMLResponse, Response

from maxent_core.web.assets import ASSET_PATH

# These are fetched side by side.
MODULES = (
    "class/join.js",
    "class/join-forms.js",
    "class/join-link.js",
    "core/number-reading.js",
    "core/dom.js",
    "core/once.js",
    "core/server.js",
)


def respond(root: str) -> Response:
    """`root` is the path of the course's home page. The script reads the code from the address."""
    preloads = "".join(f'<link rel="modulepreload" href="{ASSET_PATH}{name}">' for name in MODULES)
    page = (
        f'<!doctype html><html lang="en"><head><meta charset="utf-8"><base href="{html.escape(root)}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>Join a class · MaxEnt Lab</title><link rel="icon" href="{ASSET_PATH}favicon.svg">'
        f'<link rel="stylesheet" href="{ASSET_PATH}class/join.css">{preloads}'
        f'<script type="module" src="{ASSET_PATH}class/join.js"></script></head>'
        "<body><main><h1>Join a class</h1><noscript>This page needs JavaScript.</noscript></main>"
        "</body></html>"
    )
    return HTMLResponse(page, headers={"Cache-Control": "no-cache"})
