"""The program: the stores, the judge that follows them, and the commands and pages on top."""
