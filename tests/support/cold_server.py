"""`maxent-lab` without its warm-up, which costs more than most tests ask of a server."""

from maxent_core import cli

if __name__ == "__main__":
    from maxent_core.ui import server

    assert callable(server._warm_up)
    server._warm_up = lambda: None
    cli.main()
