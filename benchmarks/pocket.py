"""The pocket judge: its size, and its start and memory in Chromium slowed four times."""

import shutil
import time
from pathlib import Path
from statistics import median
from typing import Any

import psutil

from benchmarks._measure import SLOVO, scratch_home, seconds_of

SLOWDOWN = 4
_CHECKS = """() => {
    const started = performance.now();
    const words = ["nesu", "hradem", "kočki", "nejneobyčejnější", "blemcavost"];
    for (let n = 0; n < 100; n++) pocketJudge.check(words[n % 5], "kriskros");
    return (performance.now() - started) / 100;
}"""


def run() -> None:
    if not (program := shutil.which("chromium")):
        print("Skipped: install chromium.")
        return
    from playwright.sync_api import sync_playwright

    with scratch_home() as home, sync_playwright() as playwright:
        file, nothing = home / "pocket.html", home / "nothing"
        nothing.touch()
        seconds = seconds_of([SLOVO, "pocket", "-o", str(file)], home, nothing)
        print(f"made in {seconds:.1f} s; {file.stat().st_size / 1e6:.1f} MB (target at most 6)")
        runs = []
        for _ in range(3):
            browser = playwright.chromium.launch(executable_path=program)
            runs.append(_opened(browser, file))
            browser.close()
        ready, megabytes, check = map(median, zip(*runs, strict=True))
        print(f"ready in {ready:.1f} s (target at most 3), then {check:.1f} ms a word")
        print(f"the page's process: {megabytes:.0f} MB of its own (target under 200)")


def _opened(browser: Any, file: Path) -> tuple[float, float, float]:
    page = browser.new_context(offline=True).new_page()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    started = time.perf_counter()
    page.goto(f"{file.as_uri()}#word=nesu")
    page.wait_for_selector("[data-verdict]")
    ready = time.perf_counter() - started
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]
    return ready, max(each.memory_full_info().uss for each in pages) / 1e6, page.evaluate(_CHECKS)
