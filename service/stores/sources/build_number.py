"""Raised whenever a build would give other words: run `python -m tests.support.build_number`."""

BUILD_NUMBER = 1  # the editions of 0.1 and 0.2 record none
