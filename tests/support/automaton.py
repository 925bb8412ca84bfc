"""Write strings as an automaton in Majka's file format."""

HEADER = b"\\fsa\x05_+\x03\x81\x01\x01\x00" + bytes(8)
FINAL, LAST = 1, 2


def stored(form, lemma, tag):
    """The string `form:edit:tag`, whose edit turns the form into the lemma."""
    kept = 0
    while kept < min(len(form), len(lemma)) and form[kept] == lemma[kept]:
        kept += 1
    return f"{form}:A{chr(65 + len(form) - kept)}{lemma[kept:]}:{tag}"


def automaton(strings):
    """A minimal automaton: equal states are written once, as the compounds' tail must be."""
    trie = {}
    for string in strings:
        node = trie
        for byte in string.encode("iso-8859-2"):
            node = node.setdefault(byte, {})
        node[None] = {}
    body = bytearray(8)  # a dummy arc, and the arc that leads to the root
    offsets = {b"": 0}

    def write(node):
        labels = sorted(label for label in node if label is not None)
        state = b""
        for label in labels:
            flags = FINAL * (None in node[label]) | LAST * (label == labels[-1])
            state += bytes([label]) + (write(node[label]) << 3 | flags).to_bytes(3, "little")
        if state not in offsets:
            offsets[state] = len(body)
            body.extend(state)
        return offsets[state]

    body[4:8] = b"^" + (write(trie) << 3 | LAST).to_bytes(3, "little")
    return HEADER + bytes(body)
