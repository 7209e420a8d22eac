"""The site's HTML, from the Jinja files in templates/. Every value is escaped, unless it is `Markup`."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from maxent_core import limits
from maxent_core.web.assets import ASSET_PATH

TEMPLATES = Environment(
    loader=PackageLoader("maxent_core.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals |= {
    "assets": ASSET_PATH,
    "limits": {name: value for name, value in vars(limits).items() if name.isupper()},
}


def render(template: str, /, **values: Any) -> Markup:
    return Markup(TEMPLATES.get_template(template).render(values))


def macros(template: str) -> Any:
    """A template's macros, as functions that give `Markup`."""
    return TEMPLATES.get_template(template).module
