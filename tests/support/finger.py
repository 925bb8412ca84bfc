"""Real touch events, through Chromium's own input, as Playwright can only tap."""

import time


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    def __init__(self, page):
        self.page = page
        self._session = page.context.new_cdp_session(page)

    def _touch(self, type, *points, at=None):
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": type, "touchPoints": touches, "timestamp": at or time.time()}
        self._session.send("Input.dispatchTouchEvent", event)

    def tap(self, locator, times=1):
        self.page.keyboard.press("Shift")  # so that it is not half of a double tap
        point, began = middle(locator), time.time()
        # The taps carry their own times, so that a busy machine does not pull them apart.
        for number in range(times):
            self._touch("touchStart", point, at=began + number * 0.1)
            self._touch("touchEnd", at=began + number * 0.1 + 0.02)
        self.page.evaluate("new Promise(requestAnimationFrame)")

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
