"""Times `grader serve` in Chromium, from a click on Submit to the verdict, with history on.

python benchmarks/page.py [--tries N] [--problem ID]
"""

import shutil
import subprocess
import tempfile
import time

from playwright.sync_api import sync_playwright
from timing import GRADER
from tries import PAUSE_SECONDS, check, main

READING_SECONDS = 3  # before the first click, as nobody solves a problem sooner
# The browser's own clock runs from the click until the frame with the verdict has been drawn.
STOPWATCH = """number => {
  window.timed = new Promise((done) => {
    let clicked;
    addEventListener("click", (event) => (clicked = event.timeStamp), { once: true });
    const observer = new MutationObserver(() => {
      const headline = document.querySelector(".headline");
      if (!headline?.textContent.includes(`Submission ${number} `)) return;
      observer.disconnect();
      const verdict = headline.querySelector(".verdict").textContent;
      requestAnimationFrame(() => setTimeout(() => done([verdict, performance.now() - clicked])));
    });
    observer.observe(document.body, { childList: true, subtree: true });
    setTimeout(() => done(["none within a minute", 0]), 60000);
  });
}"""


def time_clicks(problem, files):
    """Milliseconds for each click."""
    command = [GRADER, "serve", "--no-browser"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            address = server.stdout.readline().strip().replace("/?", f"/problems/{problem}?")
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1366, "height": 768})
                page.goto(address)
                time.sleep(READING_SECONDS)
                return [click(page, number, *one) for number, one in enumerate(files, 1)]
        finally:
            server.terminate()


def click(page, number, file, right):
    page.get_by_role("textbox", name="Code").press("Control+a")
    page.keyboard.insert_text(file.read_text(encoding="utf-8"))
    time.sleep(PAUSE_SECONDS)
    page.evaluate(STOPWATCH, number)
    page.get_by_role("button", name="Submit", exact=True).click()
    verdict, milliseconds = page.evaluate("timed")
    check(file, right, verdict)
    return milliseconds


if __name__ == "__main__":
    main("Click on Submit to verdict under `grader serve`", time_clicks)
