"""Importing this lets Python keep bytecode, here and in the processes that tests start.

Containers often forbid it. Each of those processes would then compile slovo anew, and each run
would rewrite the assertions of all tests and of Hypothesis.
"""

import os
import sys

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
