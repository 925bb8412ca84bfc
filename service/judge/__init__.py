"""The one place where verdicts come from: for the CLI, the API, the pages and the games."""

from service.judge.judge import Judge
from service.judge.verdict import Verdict

__all__ = ["Judge", "Verdict"]
