"""QR codes, for handing an address to a phone."""

import segno
from markupsafe import Markup


def qr_svg(url: str, title: str) -> Markup:
    """An inline picture that fills its container. `title` is what a screen reader says."""
    code = segno.make_qr(url, error="m")
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    return Markup('<span class="qr" role="img" aria-label="{}">{}</span>').format(
        title, Markup(svg)
    )
