"""Made-up pages in the markup of SSJČ and Příručka.

An article is written as `<bold> {small print} /definition/ #delimiter#`, and the rest is plain.
"""

import re
from urllib.parse import quote

_RUN = re.compile(r"<(.*?)>|\{(.*?)\}|/(.*?)/|#(.*?)#|([^<{/#]+)", re.DOTALL)
_FORM = '<form action="search.php"><input name="heslo"><input type="submit" name="hledej"></form>'
_VERB_ROWS = ("1. osoba", "2. osoba", "3. osoba", "rozkazovací způsob")
_WIDE_ROWS = ("příčestí činné", "příčestí trpné", "verbální substantivum")


def site_markup(article):
    classes = ("hw bo", "np", "it", "delim bo", "")
    spans = (
        f'<span class="{classes[run.lastindex - 1]}">{run[run.lastindex]}</span>'
        for run in _RUN.finditer(article)
    )
    return f'<div class="entry"><p class="entryhead">{"".join(spans)}</p></div>'


def plain_text(article):
    """As it is when it has been copied from a browser."""
    return re.sub("[<>{}/#]", "", article)


def embedded_markup(article):
    tags = ('b class="green"', 'small class="green"', 'i class="darkred"', 'b class="grey"')
    parts = []
    for run in _RUN.finditer(article):
        tag = tags[run.lastindex - 1] if run.lastindex < 5 else ""
        text = run[run.lastindex]
        parts.append(f"<{tag}>{text}</{tag.split()[0]}>" if tag else text)
    return "<div>" + "".join(parts).replace('b class="green"', 'b class="red head"', 1) + "</div>"


def ssjc_page(*articles, extra=""):
    body = "".join(map(site_markup, articles)) + extra
    return f'<html><head><meta charset="utf-8"></head><body>{body}{_FORM}</body></html>'


def ssjc_not_found(word):
    return ssjc_page(extra=f"<p>Heslo {word} nebylo nalezeno.</p>")


def ssjc_hits(hits):
    rows = "".join(
        f'<tr onclick="go(\'{number}\')"><td><span class="entry">{word}</span></td></tr>'
        for number, word in hits
    )
    return ssjc_page(extra=f"<table>{rows}</table>")


def prirucka_page(action, own, content):
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n<html><head><script>'
        f'var url = "/?id=" + encodeURIComponent("{own}");</script></head>'
        f"<body onload='sendinfo(url + \"&amp;action={action}\");'><div id='content'>"
        "<div class='hledani screen'><form><input name='slovo' /></form></div>"
        f"{content}</div></body></html>"
    )


def prirucka_entry(heading, *fields, table="", own=None, pos="", **embedded):
    blocks = "".join(
        f"<div id='dict_{source}'><div><b>{source.upper()}</b></div>"
        f"{''.join(map(embedded_markup, articles))}</div>"
        for source, articles in embedded.items()
    )
    corpus = f"<div><a href='https://www.korpus.cz/x?pos={pos}'>ČNK</a></div>" if pos else ""
    return prirucka_page(
        "single",
        own or heading,
        f"<div><div class='hlavicka'><h2 class='ks'><strong>{heading}</strong></h2></div>"
        + "".join(f"<p class='polozky'>{field}</p>" for field in fields)
        + f"{table}{blocks}{corpus}"
        "<a>O tvarech: 1. pád</a><div id='bref1'>Tvar chybný nebyl nalezen. 1. pád</div></div>",
    )


def link(entry_id, text=None, more=""):
    return f"<a href='https://example.invalid/?id={quote(entry_id)}{more}'>{text or entry_id}</a>"


def prirucka_selection(word, *ids):
    items = "".join(f"<span class='odsazeno'>{link(one, word)}, ž.<br /></span>" for one in ids)
    return prirucka_page("select", word, f"<div>Vyberte z nalezených hesel:<br />{items}</div>")


def prirucka_not_found(word):
    return prirucka_page("none", word, f"<p>Výraz „<b>{word}</b>“ nebyl nalezen.</p>")


PRIRUCKA_UNKNOWN_ID = (
    "<html><body><div id='content'><p><font color='red'>Neznámé.</font></p></div></body></html>"
)
PRIRUCKA_BUSY = prirucka_page(
    "busy", "x", "Dotaz z 192.0.2.1 běží, server je přetížen. <a href='?action=free'>nečekat</a>"
)


def declension(singular, plural):
    cells = zip(_cells(singular), _cells(plural), strict=True)
    return _table(f"<td>{n}. pád</td><td>{a}</td><td>{b}</td>" for n, (a, b) in enumerate(cells, 1))


def conjugation(singular, plural, others):
    """Three persons and the imperative in each number; then the participles and verbal noun."""
    rows = zip(_VERB_ROWS, _cells(singular), _cells(plural), strict=True)
    wide = zip(_WIDE_ROWS, _cells(others), strict=True)
    return _table(
        [f"<td>{label}</td><td>{a}</td><td>{b}</td>" for label, a, b in rows]
        + [f"<td>{label}</td><td colspan='2'>{cell}</td>" for label, cell in wide]
    )


def _cells(row):
    return [cell.replace("/", ", ").replace("_", " ").strip("-") for cell in row.split()]


def _table(rows):
    header = "<tr><td /><td>jednotné číslo</td><td>množné číslo</td></tr>"
    return f"<table class='para'>{header}{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"
