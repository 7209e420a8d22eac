"""The site's HTML, from the Jinja files in templates/. Every value is escaped, unless it is `Markup`."""

from string import ascii_uppercase
from typing import Any

import orjson
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from maxent_core import limits
from maxent_core.kit.numerals import counted
from maxent_core.syllabus.glossary import anchor
from maxent_core.web.assets import ASSET_PATH, import_map
from maxent_core.web.shared_scripts import path_of

TEMPLATES = Environment(
    loader=PackageLoader("maxent_core.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters["counted"] = counted
TEMPLATES.globals |= {
    "letters": ascii_uppercase,
    "assets": ASSET_PATH,
    "limits": {name: value for name, value in vars(limits).items() if name.isupper()},
    "import_map": import_map,
    "path_of": path_of,
}
TEMPLATES.filters["anchor"] = anchor
TEMPLATES.policies["json.dumps_function"] = lambda value, **_: orjson.dumps(value).decode()


def render(template: str, /, **values: Any) -> Markup:
    return Markup(TEMPLATES.get_template(template).render(values))


def macros(template: str) -> Any:
    """A template's macros, as functions that give `Markup`."""
    return TEMPLATES.get_template(template).module
