"""Starts `maxent-lab`. It stands outside the package, since importing that takes a second or two."""

import signal


def main() -> None:
    # Until the command can catch Ctrl-C, let it end the process at once, with no traceback.
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    from maxent_core import cli

    signal.signal(signal.SIGINT, usual)
    cli.main()
