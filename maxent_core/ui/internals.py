"""All that relies on Streamlit's private parts, with internals.html beside it.

tests/ui/test_internals.py names each assumption: run it first after upgrading Streamlit.
"""

import re
from functools import cache
from pathlib import Path

import streamlit
from markupsafe import Markup
from streamlit import config, net_util
from streamlit.web.server.starlette import starlette_server

from maxent_core.web.assets import Borrowed, listing
from maxent_core.web.templating import TEMPLATES

FOLDER = Path(streamlit.__file__).parent / "static"
OPENING_TAG = re.compile(r'<(?:script|link)[^>]*"\./static/js/[^>]*>(?:</script>)?')  # in its index.html
# Streamlit's script fetches its 375 KB of icons if its styles name them. No page shows one.
ICON_FONT = re.compile(rb"@font-face{font-family:Material Symbols[^}]*}")
# Its styles come from an older KaTeX than its script, which gives all but these four classes a new prefix.
KATEX_PREFIX = re.compile(rb"katex-(?!html|mathml|display|error)")


def address_of(pattern: str) -> str:
    """One of Streamlit's files, whose names hold a hash."""
    return next(FOLDER.glob(f"static/{pattern}")).relative_to(FOLDER).as_posix()


STYLES, SCRIPT, KATEX = map(address_of, ("css/index.*.css", "js/index.*.js", "js/katex.*.js"))


@cache
def borrowed() -> Borrowed:
    """Streamlit would send its scripts uncompressed, and its own document has no place for ours."""
    files = {f"static/{name}": path.read_bytes for name, path in listing(FOLDER / "static").items()}
    files[STYLES] = lambda: ICON_FONT.sub(b"", (FOLDER / STYLES).read_bytes())
    files[SCRIPT] = lambda: for_older_phones((FOLDER / SCRIPT).read_bytes())
    katex = KATEX.replace("katex", "katex-unprefixed")  # a browser may have kept the original for good
    files[katex] = lambda: KATEX_PREFIX.sub(b"", (FOLDER / KATEX).read_bytes())
    head = TEMPLATES.from_string(Path(__file__).with_suffix(".html").read_text("utf-8")).render(
        opening_tags=OPENING_TAG.findall((FOLDER / "index.html").read_text("utf-8")),
        for_html=[address_of("js/Html.*.js"), address_of("js/purify.es.*.js")],  # what st.html will load
    )
    return Borrowed(files, Markup(head), STYLES, katex, ["_stcore/host-config"])


def for_older_phones(script: bytes) -> bytes:
    """As it loads, Streamlit's script needs an iterator's `toArray` (iOS 18.4), and the flag v (iOS 17).

    Without them no lesson is drawn. Its patterns mean the same under the older flag u, but for two that
    name Streamlit's own headings, which no page has.
    """
    script = re.sub(rb"=([\w$]+\.keys\(\))\.toArray\(\)", rb"=[...\1]", script)
    return re.sub(rb",`([giy]*)v([giy]*)`\)", rb",`\1u\2`)", script)


def forbid_address_lookups() -> None:
    """Streamlit contacts outside hosts to learn this machine's addresses when another origin connects."""
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)


def list_options_once() -> None:
    """Each visit would list them all again."""
    config.get_options_for_section = cache(config.get_options_for_section)


def keep_connections(seconds: int) -> None:
    """Streamlit has no option for this. Call it before the server is made."""
    settings = starlette_server._get_uvicorn_config_kwargs
    starlette_server._get_uvicorn_config_kwargs = lambda: settings() | {"timeout_keep_alive": seconds}
