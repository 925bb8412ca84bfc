"""Real touch events, through Chromium's own input, as Playwright can only tap."""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    def __init__(self, page):
        self.page = page
        self._session = page.context.new_cdp_session(page)

    def _touch(self, type, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._session.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": touches})

    def tap(self, locator, times=1):
        self.page.keyboard.press("Shift")  # so that it is not half of a double tap
        point = middle(locator)
        for _ in range(times):
            self.page.touchscreen.tap(*point)

    def carry(self, source, target):
        """It stays down until `lift`."""
        self.page.keyboard.press("Shift")
        (x, y), (to_x, to_y) = middle(source), middle(target)
        self._touch("touchStart", (x, y))
        for share in (0.3, 0.7, 1):
            self._touch("touchMove", (x + (to_x - x) * share, y + (to_y - y) * share))

    def lift(self):
        self._touch("touchEnd")

    def drag(self, source, target):
        self.carry(source, target)
        self.lift()
