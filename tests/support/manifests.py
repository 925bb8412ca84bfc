import hashlib
import json

from tests.support.toy import write_other_toy_sources, write_toy_sources


def hashes(files):
    """A TOML table of the files' hashes."""
    pairs = (f'"{n}" = "{hashlib.sha256(p.read_bytes()).hexdigest()}"' for n, p in files.items())
    return f"{{ {', '.join(pairs)} }}"


def write_toy_manifest(folder, *, every_source=False):
    tables, sources = [], write_toy_sources(folder)
    if every_source:
        # A user's manifest may name a source's files in any order.
        others = write_other_toy_sources(folder).items()
        sources |= {source: dict(reversed(files.items())) for source, files in others}
    for source, files in sources.items():
        paths = ", ".join(f'"{name}" = {json.dumps(str(path))}' for name, path in files.items())
        tables.append(
            f'[{source}]\nversion = "toy"\nsha256 = {hashes(files)}\n'
            f'[[{source}.place]]\nfolder = "."\npaths = {{ {paths} }}\n'
        )
    manifest = folder / "sources.toml"
    manifest.write_text("\n".join(tables), "utf-8")
    return manifest
