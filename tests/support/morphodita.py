"""Write lemmas as a MorphoDiTa dictionary, as far as our reader looks at one."""

import lzma
import struct
from collections import defaultdict

CUT_END, ADD_END = 2, 8


def dictionary(lines):
    """From lines such as `pes_^(zvíře)  pes:NNMS1 psa:NNMS2`. Each gets a class of its own."""
    rows = sorted(line.split() for line in lines if line and not line.startswith("#"))
    records, tags = b"", {}
    endings = defaultdict(lambda: defaultdict(list))
    previous = b""
    for number, (head, *forms) in enumerate(rows):
        lemma, mark, notes = head.partition("_")
        lemma, notes = lemma.encode(), b"\xff" + (mark + notes).encode()
        records += bytes([len(previous)]) + _counted(lemma) + _counted(notes)
        forms = [form.split(":") for form in forms]
        root = forms[0][0]
        while not all(form.startswith(root) for form, _ in forms):
            root = root[:-1]
        records += bytes([1, CUT_END | ADD_END, len(lemma)]) + _counted(root.encode())
        records += struct.pack("<H", number)
        previous = lemma
        for form, tag in forms:
            endings[form[len(root) :].encode()][number].append(tags.setdefault(tag, len(tags)))
    data = bytes([15, 0, 0]) + struct.pack("<I", len(rows)) + records
    data += struct.pack("<H", len(tags)) + b"".join(_counted(tag.encode()) for tag in tags)
    return data + _tables(endings)


def packed(data):
    stream = lzma.compress(data, lzma.FORMAT_ALONE, preset=0)
    properties, body = stream[:5], stream[13:]
    check = (len(data) * 19991 + len(body) * 199999991 + 1234567890) % 2**32
    return b"\0" + struct.pack("<III", len(data), len(body), check) + properties + body


def _counted(text):
    return bytes([len(text)]) + text


def _tables(endings):
    lengths = range(max(map(len, endings)) + 1)
    tables = bytes([len(lengths)])
    for length in lengths:
        table = b""
        for ending, classes in endings.items():
            if len(ending) == length:
                used, bounds = [], [0]
                for its_tags in classes.values():
                    used += its_tags
                    bounds.append(len(used))
                numbers = [len(classes), *classes, *bounds, *used]
                table += ending + struct.pack(f"<{len(numbers)}H", *numbers)
        tables += struct.pack("<II", 0, len(table)) + table
    return tables
