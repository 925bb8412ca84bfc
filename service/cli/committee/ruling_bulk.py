"""`slovo ruling admit` and `ban` for many words."""

from pathlib import Path

from lexicon.support.errors import SlovoError
from lexicon.support.fields import first_few
from lexicon.support.messages import Lines, Message
from lexicon.support.textfile import Decoder, read_bytes
from rules.words import Ruleset
from rules.words.rulings import Ruling
from scrapers.wordfile.layout import Layout
from service.cli.committee.ruling_reports import report_groups
from service.cli.terminal import console
from service.cli.terminal.committee_tables import prepare_tables
from service.cli.terminal.home import open_judge
from service.cli.terminal.word_files import note_reporter
from service.committee.bulk import MAX_FILE, plan, words_in_file
from service.stores.committee.rulings import Rulings
from service.stores.home import default_home

_MOST_NAMED = 50


def words_to_rule(file: Path, encoding: str | None, layout: Layout | None, sheet: str) -> list[str]:
    decoder, content = Decoder(encoding), read_bytes(file, limit=MAX_FILE)
    words = words_in_file(content, str(file), decoder, note_reporter(), layout, sheet)
    console.name_encoding(decoder.used)
    if not words:
        raise SlovoError("bulk.file_empty", path=file)
    return words


def rule_on_all(
    ruleset: Ruleset, terms: Ruling, words: list[str], *, skip_refused: bool, dry_run: bool
) -> None:
    planned = plan(open_judge(), ruleset, terms, words)
    if refused := planned.refused:
        lines = [Message("bulk.item", text=cause) for cause in refused[:_MOST_NAMED]]
        lines += [Message("bulk.item", text="…")] * (len(refused) > _MOST_NAMED)
        if not (skip_refused and planned.drafts):
            key = "bulk.some_refused" if planned.drafts else "bulk.all_refused"
            raise SlovoError(key, count=len(refused), causes=Lines(lines))
        console.warn("bulk.skipped", count=len(refused), causes=Lines(lines))
    if not dry_run:
        made = planned.save(Rulings(default_home()))
        numbers = "–".join(dict.fromkeys(str(each.id) for each in (made[0], made[-1])))
        key = f"bulk.made_{terms.decision}_{terms.scope}"
        console.say(key, numbers=numbers, count=len(made), ruleset=ruleset.id)
    report_groups(planned.effect)
    if earlier := [f"{each.id} ({each.word})" for each in planned.overturned()]:
        print(console.words("bulk.overturned"), first_few(earlier, _MOST_NAMED))
    if dry_run:
        console.say("rulings.dry_run")
    else:
        console.say("bulk.how_to_revoke", id=made[0].id)
        prepare_tables()
