"""Two promises that Streamlit has no setting for: no outside request, and no upload on disk."""

from starlette.formparsers import MultiPartParser
from streamlit import net_util


def forbid_address_lookups() -> None:
    """Streamlit contacts outside hosts to learn this machine's addresses when another origin connects."""
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)


def keep_uploads_in_memory() -> None:
    """Starlette moves an upload to a temporary file once it passes this size. Zero means never."""
    MultiPartParser.spool_max_size = 0
