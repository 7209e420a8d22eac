"""`maxent-lab` without its warm-up, which costs more than most tests ask of a server."""

import gc

if __name__ == "__main__":
    gc.set_threshold(50_000)  # imports make many objects, and little garbage

    from maxent_core import cli
    from maxent_core.ui import server

    assert callable(server._warm_up)
    server._warm_up = lambda: None
    cli.main()
