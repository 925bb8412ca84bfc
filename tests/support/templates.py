"""Each test has a Datasette of its own, but a template need be compiled only once."""

from functools import partial

import datasette.app
from jinja2 import BytecodeCache, Environment


class _InMemory(BytecodeCache):
    def __init__(self):
        self._compiled = {}

    def load_bytecode(self, bucket):
        bucket.code = self._compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._compiled[bucket.key, bucket.checksum] = bucket.code


def share_compiled_templates():
    datasette.app.Environment = partial(Environment, bytecode_cache=_InMemory())
