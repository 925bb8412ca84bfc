"""Ready queries for /db, which a member can run or edit. Their titles are in the area `db`."""

from lexicon.edition.layout import IS_SHORT

SAVED_QUERIES = {
    "plurals_on_one_source": f"""\
SELECT form, headword, group_concat(grammatical_case) AS cases, sources, kriskros, cas
FROM readings
WHERE form IN (SELECT form FROM forms WHERE length = :length AND {IS_SHORT})
  AND word_class = 'noun' AND gender = :gender AND number = 'pl' AND source_count = 1
GROUP BY form, headword, kriskros, cas
ORDER BY form COLLATE czech""",
    "words_ending_in": """\
SELECT form, headwords, kriskros, cas FROM forms
WHERE length = :length AND form GLOB '*' || lower(:ending)
ORDER BY id""",
    "short_words_in_doubt": """\
SELECT form, headwords, kriskros, kriskros_rule, cas, cas_rule FROM short_words
WHERE 'unknown' IN (kriskros, cas)""",
    "unknown_without_ruling": """\
SELECT word, ruleset, times_unknown, last_challenged FROM unknown_words
WHERE ruling IS NULL AND verdict = 'unknown'
ORDER BY times_unknown DESC""",
    "rulings_by_month": """\
SELECT substr(made_at, 1, 7) AS month, ruleset, decision, count(*) AS rulings FROM rulings
WHERE state = 'in-force'
GROUP BY month, ruleset, decision ORDER BY month DESC""",
}

# What the link to each starts with.
EXAMPLES = {
    "plurals_on_one_source": {"length": 4, "gender": "n"},
    "words_ending_in": {"length": 4, "ending": "ň"},
}
