"""The HTML document round a page: styles, scripts and the course's menu. Streamlit draws the page into it."""

import json
import re
from functools import cache
from itertools import groupby
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response

from maxent_core.kit import Demo
from maxent_core.kit.demo.link import link_names, private_names
from maxent_core.kit.tables.reader import with_its_reader
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.outline import LESSONS, OUTLINE, Entry
from maxent_core.web import shared_scripts
from maxent_core.web.assets import ASSET_PATH, STREAMLIT, STREAMLIT_STYLES, streamlit_file
from maxent_core.web.demo_height import heights
from maxent_core.web.prose import widget
from maxent_core.web.templating import TEMPLATES

# Told where its server is, Streamlit connects at once. Otherwise it first tries the page's own address.
STREAMLIT_SETTINGS = (
    '<script>window.__streamlit = {BACKEND_BASE_URL: new URL(".", location).href, HOST_CONFIG: '
    '{allowedOrigins: [location.origin], useExternalAuthToken: false, metricsUrl: "off", '
    "blockErrorDialogs: true}}</script>"  # the page says in its own words when the server is away
)


PAGES = {page.address: page for page in OUTLINE}


async def respond(request: Request) -> Response:
    """A page of the course, or the news that there is none at this address."""
    address, query = request.path_params["address"], request.query_params
    if address == "teach" and "key" in query:  # behind a #, it is in no request or Referer
        return RedirectResponse(f"teach#key={quote(query['key'], safe='')}", 303)
    if page := PAGES.get(address):
        alone = "" if "present" in query else query.get("alone")
        kind = next((kind for kind in demos_of(page) if kind.name == alone), None)
        with_chart = bool(demos_of(page)) and (page not in LESSONS or bool(query.keys() - {"unit"}))
        html = embed(page, kind) if kind else whole_page(page, with_chart)
        return HTMLResponse(html, headers={"Cache-Control": "no-cache"})
    if "text/html" in request.headers.get("Accept", "") and not {"/", "."} & set(address):
        return HTMLResponse(not_found(), 404)
    if address.rstrip("/") in PAGES:
        return RedirectResponse(
            request.url.replace(scheme="", netloc="", path=request["site"].root + address.rstrip("/"))
        )
    return PlainTextResponse("Not found", 404)


def title_of(page: Entry) -> str:
    return f"{page.title} · MaxEnt Lab"


def block(page: Entry, html: str) -> str:
    """Part of a page. While Streamlit swaps one page for the next, this says whose it is."""
    return f'<div class="ml-block" data-page="{page.address}">{html}</div>'


def demo_widget(kind: type[Demo]) -> str:
    content = {"name": kind.name, "keys": list(link_names(kind).values()), "hidden": private_names(kind)}
    laptop, phone = (pixels / 16 for pixels in heights(kind))  # type: ignore[arg-type]
    room = f'style="--ml-on-laptop:{laptop}rem;--ml-on-phone:{phone}rem"'
    return widget("demo", content, f"demo-{kind.name}").replace("<div", f"<div {room}", 1)


@cache
def whole_page(page: Entry, with_chart: bool) -> str:
    """`with_chart` if it opens on an interactive. A story opens on a drawing, which Plotly would delay."""
    index = (STREAMLIT / "index.html").read_text(encoding="utf-8")
    streamlit = "".join(re.findall(r'<(?:script|link)[^>]*"\./static/js/[^>]*>(?:</script>)?', index))
    later = [streamlit_file(f"js/{name}.*.js") for name in ("Html", "purify.es")]  # for st.html
    streamlit += "".join(f'<link rel="modulepreload" crossorigin href="{address}">' for address in later)
    first = _ahead(("demo/demo.js", "core/link-notice.js", "story/story.js"), with_chart)
    body = f'{_header()}<div class="ml-page" id="root"></div>'
    return document(title_of(page), body, STREAMLIT_SETTINGS + streamlit + first)


def embed(page: Entry, kind: type[Demo]) -> str:
    """One interactive alone, which needs no Streamlit."""
    widgets = "".join(map(demo_widget, with_its_reader(kind, demos_of(page))))
    body = f'<main class="ml-page">{block(page, widgets)}</main>'
    return document(title_of(page), body, _ahead(("demo/demo.js",), True))


@cache
def _ahead(scripts: tuple[str, ...], with_chart: bool) -> str:
    """Tags that start the downloads which the page's first screen will need."""
    plotly = f'<link rel="preload" as="script" href="{ASSET_PATH}plotly.min.js">' * with_chart
    return plotly + "".join(f'<link rel="modulepreload" href="{ASSET_PATH}{name}">' for name in scripts)


def not_found() -> str:
    words = (
        '<h1>There is no such page</h1><p>Choose one from the menu, or go to <a href="./">the start</a>.</p>'
    )
    return document("Not found · MaxEnt Lab", f'{_header()}<main class="ml-page ml-block">{words}</main>')


@cache
def document(title: str, body: str, head: str = "") -> str:
    sheets = [STREAMLIT_STYLES, f"{ASSET_PATH}all.css"]  # Streamlit's has KaTeX's styles
    styles = "".join(f'<link rel="stylesheet" href="{sheet}">' for sheet in sheets)
    shared = f"./{ASSET_PATH}shared.js"
    imports = {f"./{ASSET_PATH}{name}": shared for name in shared_scripts.names()}
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>{title}</title><link rel="icon" href="{ASSET_PATH}favicon.svg">'
        f'<script type="application/json" id="ml-limits">{json.dumps(TEMPLATES.globals["limits"])}</script>'
        f'<script type="importmap">{json.dumps({"imports": imports})}</script>'
        f'<link rel="modulepreload" href="{shared}">'
        f'<script type="module" src="{ASSET_PATH}core/page.js"></script>{head}{styles}</head>'
        f"<body><noscript>MaxEnt Lab needs JavaScript.</noscript>{body}</body></html>"
    )


def _header() -> str:
    sections = "".join(
        f"<div><p>{section}</p>"
        + "".join(f'<a href="{page.link}">{page.title}</a>' for page in pages)
        + "</div>"
        for section, pages in groupby(OUTLINE, key=lambda page: page.section)
    )
    return (
        f'<header class="ml-header"><a class="ml-brand" href="./"><img src="{ASSET_PATH}favicon.svg" alt="">'
        'MaxEnt Lab</a><button class="ml-theme" type="button" aria-label="Switch between light and dark">'
        '</button><button class="ml-menu-button" type="button" aria-expanded="false">Lessons</button>'
        f'<nav id="ml-menu" class="ml-popup" aria-label="The course" hidden>{sections}</nav></header>'
    )
