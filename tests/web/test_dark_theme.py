import pytest

pytestmark = pytest.mark.browser

# The lowest contrast of any text with the ground behind it, as WCAG counts it, and that text.
_FAINTEST = """() => {
  const parts = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (part) => (part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const ground = (node) => {
    const colour = parts(getComputedStyle(node).backgroundColor);
    return colour[3] === 0 ? ground(node.parentElement) : colour;
  };
  const hasText = (node) => [...node.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
  return [...document.body.querySelectorAll("*")]
    .filter((node) => hasText(node) && node.checkVisibility())
    .map((node) => [light(parts(getComputedStyle(node).color)) / light(ground(node)), node])
    .map(([ratio, node]) => [Math.max(ratio, 1 / ratio), node.outerHTML])
    .sort(([one], [other]) => one - other)[0];
}"""


def ink(page):
    return page.evaluate("getComputedStyle(document.body).color")


def test_pages_are_legible_in_the_dark_and_print_light(server, open_page):
    light = ink(open_page(server.url))
    page = open_page(server.url, dark=True)
    for path in ["/?word=nesu", "/?word=hradem", "/?word=qqq", "/find", "/games", "/committee"]:
        assert page.goto(server.url + path).ok
        contrast, text = page.evaluate(_FAINTEST)
        assert contrast >= 4.5, (path, text)
    assert ink(page) != light
    page.emulate_media(media="print")
    assert ink(page) == light
