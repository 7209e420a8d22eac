"""The students' homework page, which needs no Streamlit."""

from urllib.parse import quote

from starlette.responses import HTMLResponse, RedirectResponse, Response

from maxent_core.syllabus.outline import Entry
from maxent_core.web.document import block, document, title_of
from maxent_core.web.prose import widget

PAGE = Entry("homework", "", "Homework", "")


def respond(address: str) -> Response:
    """Scripts expect a page at the site's root, so `homework/CODE` leads to `homework?class=CODE`."""
    if depth := address.count("/"):
        return RedirectResponse(f"{'../' * depth}homework?class={quote(address.split('/')[1])}", 303)
    body = f'<main class="ml-page">{block(PAGE, "<h1>Homework</h1>" + widget("homework"))}</main>'
    return HTMLResponse(document(title_of(PAGE), body), headers={"Cache-Control": "no-cache"})
