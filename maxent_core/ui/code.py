"""Python on the page, coloured here: Streamlit's own highlighter would add half a megabyte to a visit."""

from functools import lru_cache

import orjson
from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Number, String, is_token_subtype

from maxent_core.ui.component import mount

STYLES = {Comment: "comment", Keyword: "keyword", Number: "number", String: "string"}


def show_code(source: str, key: str) -> None:
    mount("code", f"code-{key}", _coloured(source), lambda: None)


@lru_cache(128)
def _coloured(source: str) -> bytes:
    """[style, text] for each token."""
    tokens = PythonLexer(ensurenl=False).get_tokens(source)
    return orjson.dumps(
        [
            (next((name for kind, name in STYLES.items() if is_token_subtype(token, kind)), ""), text)
            for token, text in tokens
        ]
    )
