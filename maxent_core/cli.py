"""The `maxent-lab` command."""

import argparse
import errno
import logging
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from maxent_core import limits
from maxent_core.errors import InputError, MaxEntError
from maxent_core.notebooks.copies import write_notebooks
from maxent_core.quiz.export import FORMATS
from maxent_core.quiz.export.paper import set_paper
from maxent_core.syllabus.outline import LESSONS

IDLE_SECONDS = 20  # that a connection stays open. With uvicorn's 5, most changes would need a new one.


def main(argv: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(argv)
    try:
        with suppress(KeyboardInterrupt):
            options.command(options)
    except MaxEntError as error:
        sys.exit(f"maxent-lab: {error}")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="maxent-lab", description="Serve the MaxEnt Lab course.")
    parser.add_argument(
        "--host", default="127.0.0.1", help="address to listen on; 0.0.0.0 lets others in (%(default)s)"
    )
    parser.add_argument("--port", type=_port, default=8501, help="port to listen on (%(default)s)")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--database",
        metavar="URL",
        help="where classes are kept: a file, or postgresql://… (your data folder)",
    )
    parser.set_defaults(command=_serve)

    purpose = "write the questions to a file, for Moodle, Canvas or paper"
    commands = parser.add_subparsers(title="other commands")
    quiz = commands.add_parser("quiz", help=purpose, description=purpose)
    quiz.add_argument("--format", required=True, choices=FORMATS, help="qti is for Canvas; html is to print")
    quiz.add_argument(
        "--variants",
        type=_whole,
        default=3,
        metavar="N",
        help=f"of each numeric question, from 1 to {limits.EXPORT_VARIANTS} (%(default)s)",
    )
    quiz.add_argument(
        "--seed", type=_whole, default=1, metavar="S", help="the same seed gives the same file (%(default)s)"
    )
    quiz.add_argument("--output", required=True, type=Path, metavar="FILE", help="replaced if it exists")
    topics = ", ".join(lesson.slug for lesson in LESSONS)
    quiz.add_argument("--topic", metavar="SLUG", help=f"one lesson only: {topics}")
    quiz.set_defaults(command=_export)

    purpose = "write the course's Jupyter notebooks to a folder"
    notebooks = commands.add_parser("notebooks", help=purpose, description=purpose)
    notebooks.add_argument("folder", type=Path, metavar="DIR", help="made if need be; no file is replaced")
    notebooks.add_argument("--solutions", action="store_true", help="write the teacher's copies instead")
    notebooks.set_defaults(command=_notebooks)

    purpose = "list the classes, or give a teacher a new link"
    classes = commands.add_parser("classes", help=purpose, description=purpose)
    classes.add_argument("--database", metavar="URL", default=argparse.SUPPRESS, help="as for the server")
    classes.add_argument(
        "--new-link", metavar="CODE", help="print a new teacher's link, and withdraw the old"
    )
    classes.set_defaults(command=_classes)
    return parser


def _whole(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"use a whole number with no sign, such as 3, not {text!r}")
    return int(text)


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a whole number from 1 to 65535, not {text!r}")
    return int(text)


def _export(options: argparse.Namespace) -> None:
    paper = set_paper(options.variants, options.seed, options.topic)
    contents = FORMATS[options.format].write(paper)
    try:
        options.output.write_bytes(contents)
    except OSError as error:
        raise InputError(
            f"Cannot write {str(options.output)!r}: {error.strerror}. Choose another file with --output."
        ) from None
    print(f"Wrote {options.output}: {paper.summary()}", file=sys.stderr)


def _notebooks(options: argparse.Namespace) -> None:
    for path, written in write_notebooks(options.folder, options.solutions):
        print(f"Wrote {path}" if written else f"Kept {path}, which was already there", file=sys.stderr)


def _classes(options: argparse.Namespace) -> None:
    from maxent_core.classes import links, records, store, trouble

    if options.database:
        os.environ[store.DATABASE] = options.database
    logging.getLogger(trouble.__name__).setLevel(logging.CRITICAL)  # a failure is told once, at the end
    if store.is_unused():
        raise InputError(
            f"There are no classes at {store.database_url().database}. Give the server's --database."
        )
    if options.new_link is None:
        with store.transaction() as db:
            listed = records.all_classes(db)
        for each in listed:
            print(each.code, "".join(filter(str.isprintable, each.title)), sep="\t")
        if not listed:
            print("There are no classes.", file=sys.stderr)
        return
    with store.transaction(writes=True) as db:
        if not (taught := records.by_code(db, options.new_link)):
            raise InputError(
                f"No class has the code {options.new_link!r}. List them with: maxent-lab classes"
            )
        secret = links.reissue_teachers(db, taught)
    print(f"http://{options.host}:{options.port}/teach#class={secret}")
    print(
        "The old link no longer works. If the server has another address, put that before /teach.",
        file=sys.stderr,
    )


def _serve(options: argparse.Namespace) -> None:
    _check_address(options.host, options.port)

    # Imported late, so that --help and mistakes are answered at once.
    from click import Abort
    from streamlit.web.cli import main as streamlit

    from maxent_core.classes.store import DATABASE
    from maxent_core.syllabus.page import SITE
    from maxent_core.ui import internals, server

    if options.database:
        os.environ[DATABASE] = options.database
    if not options.no_browser:
        server.when_ready.append(_open_browser)
    internals.keep_connections(IDLE_SECONDS)
    address = [f"--server.address={options.host}", f"--server.port={options.port}"]
    with suppress(Abort):  # Ctrl-C
        streamlit(["run", str(SITE / "app.py"), *address], standalone_mode=False)


def _open_browser(url: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _check_address(host: str, port: int) -> None:
    """Listen for a moment, to explain a failure in one line."""
    bad_host = InputError(f"{host!r} is not an address of this machine. Try --host 127.0.0.1.")
    if not host.strip():  # a socket would read this as "every address"
        raise bad_host
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        causes = {errno.EADDRINUSE: "is already in use", errno.EACCES: "is reserved by the system"}
        if error.errno not in causes:
            raise bad_host from None
        raise InputError(f"Port {port} {causes[error.errno]}. Choose another with --port.") from None
    except TypeError:  # a name that cannot be encoded
        raise bad_host from None


if __name__ == "__main__":
    main()
