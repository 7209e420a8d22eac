"""The learner's notebooks as downloads, and the links to them. The site never runs a learner's code."""

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from maxent_core.notebooks.copies import NOTEBOOKS, notebook

FOLDER = "lab-notebooks/"
FILES = {f"{name}.ipynb": name for name in NOTEBOOKS}


def download(request: Request) -> Response:
    file = request.path_params["file"]
    if file not in FILES:
        return PlainTextResponse(f"There is no such notebook. There are: {', '.join(FILES)}.", 404)
    headers = {"Content-Disposition": f'attachment; filename="{file}"', "Cache-Control": "no-cache"}
    return Response(notebook(FILES[file]), headers=headers, media_type="application/x-ipynb+json")


def link(name: str) -> str:
    return f'<a href="./{FOLDER}{name}.ipynb" download>{NOTEBOOKS[name]}</a>'


def invitation(name: str) -> str:
    return (
        f"<p>To write the code yourself, download the notebook {link(name)}, and open it in Jupyter wherever "
        "MaxEnt Lab is installed. It takes about 45 minutes, and checks each function as you go.</p>"
    )


def notebook_list() -> str:
    return "<ol>" + "".join(f"<li>{link(name)}</li>" for name in NOTEBOOKS) + "</ol>"
