"""A PostgreSQL of the tests' own, in a temporary folder, on 127.0.0.1."""

import os
import secrets
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.serving import free_port

INITDB = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)  # where Debian puts it


@contextmanager
def start_postgres():
    """Gives its URL."""
    with TemporaryDirectory() as folder:
        data, port, password = f"{folder}/data", free_port(), secrets.token_hex(16)
        user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        Path(folder, "password").write_text(password)
        for path in (folder, f"{folder}/password") if user else ():
            shutil.chown(path, user)

        def run(program, *args):
            command = [INITDB.with_name(program), "-D", data, *args]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--no-sync", "--username=lab", "--pwfile=password", "--auth=scram-sha-256", "-EUTF8")
        run("pg_ctl", "start", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k ''")
        try:
            yield f"postgresql://lab:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")
