"""`slovo export`."""

import sys

from lexicon.support.batches import batches
from lexicon.support.fields import parse_lengths
from rules.words import DEFAULT
from service.cli.terminal.home import open_judge, open_ruleset
from service.cli.terminal.options import Decide, Lengths, Rules


def command(rules: Rules = DEFAULT, decide: Decide = False, lengths: Lengths = "") -> None:
    """Print the valid words, one a line, in lower case and Czech order.

    It follows rulings, closed lists and fetched pages, as check does. The sources' licences do
    not allow passing the list on.
    """
    wanted = parse_lengths(lengths) if lengths else None
    ruleset = open_ruleset(rules, decide=decide)
    words = open_judge().valid_words(ruleset, wanted)
    for batch in batches(words, 10_000):
        sys.stdout.write("\n".join(batch) + "\n")
