"""A real `slovo serve` on loopback. Import the fixtures into a conftest.py."""

import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).resolve().parents[2]
# All is plain HTTP, and loading the certificates would cost more than most tests do.
CLIENT_OPTIONS = {"trust_env": False, "timeout": 60, "verify": False}


class Server:
    """`url` stays the same over a restart. `http` is a client with its own cookies."""

    def __init__(self, home, *options, env=None):
        self.home = home
        self.log = home.parent / f"{home.name}-server.log"
        self._options = options
        self._env = env or {}
        self._port = "0"
        self.start()
        self.http = self.client()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        self.stop()
        errors = self.log.read_text("utf-8")
        assert "Traceback" not in errors, errors

    def client(self):
        return httpx.Client(base_url=self.url, **CLIENT_OPTIONS)

    def start(self):
        own = {"SLOVO_HOME": str(self.home), "SLOVO_LANG": "en", "PYTHONUTF8": "1"}
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "service", "serve", "--port", self._port, *self._options],
                cwd=ROOT,
                env=os.environ | own | self._env,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self._process.stdout.readline())
        if not found:
            self.stop()
            pytest.fail(f"the server did not start:\n{self.log.read_text('utf-8')}")
        self.url, self._port = found[0], found[1]

    def host_link(self):
        """The one-time link that it printed."""
        return next(line.split()[-1] for line in self._process.stdout if "/setup/enter" in line)

    def stop(self):
        """Without warning, like a power cut."""
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()

    def restart(self):
        self.stop()
        self.start()


@pytest.fixture
def server(toy, home):
    """A server of this test's own, on the toy edition."""
    with Server(home) as running:
        yield running
