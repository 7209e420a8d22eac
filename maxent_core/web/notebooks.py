"""The learner's notebooks as downloads, and the links to them. The site never runs a learner's code."""

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from maxent_core.notebooks.copies import NOTEBOOKS, notebook
from maxent_core.web.templating import macros

FILES = {f"{name}.ipynb": name for name in NOTEBOOKS}


def download(request: Request) -> Response:
    file = request.path_params["file"]
    if file not in FILES:
        return PlainTextResponse(f"There is no such notebook. There are: {', '.join(FILES)}.", 404)
    headers = {"Content-Disposition": f'attachment; filename="{file}"', "Cache-Control": "no-cache"}
    return Response(notebook(FILES[file]), headers=headers, media_type="application/x-ipynb+json")


def notebook_list() -> Markup:
    return Markup(macros("notebooks.html").listing(NOTEBOOKS))
