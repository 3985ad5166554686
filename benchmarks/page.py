"""Times `grader serve` in Chromium, from a click on Submit to the verdict, with history on.

python benchmarks/page.py [--clicks N] [--problem ID]
"""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright

GRADER = str(Path(sys.executable).with_name("grader"))
SOLUTIONS = Path(__file__).parent.parent / "solutions"
READING_SECONDS = 3  # before the first click, as nobody solves a problem sooner
PAUSE_SECONDS = 0.3  # between an edit and its click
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


def sources(problem, clicks):
    """Files, and whether each is right. They take turns: a wrong solution, then the reference."""
    wrong = sorted((SOLUTIONS / problem / "wrong").glob("*.py"))
    reference = SOLUTIONS / problem / "reference.py"
    return [
        (reference, True) if n % 2 else (wrong[n // 2 % len(wrong)], False) for n in range(clicks)
    ]


def check(file, right, verdict):
    verdict = verdict.lower().replace("_", " ")
    if verdict not in (["accepted"] if right else ["wrong answer", "runtime error"]):
        raise SystemExit(f"{file} got the wrong verdict: {verdict}")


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


def time_commands(problem, files):
    """The baseline: milliseconds for a `grader submit` of each file, also with history on."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([GRADER, "start", problem], cwd=folder, check=True, capture_output=True)
        for file, right in files:
            shutil.copy(file, Path(folder, f"{problem}.py"))
            command = [GRADER, "submit", f"{problem}.py", "--format", "json"]
            began = time.perf_counter()
            done = subprocess.run(command, cwd=folder, capture_output=True)
            times.append((time.perf_counter() - began) * 1000)
            check(file, right, json.loads(done.stdout)["verdict"])
    return times


def report(title, files, times):
    kinds = defaultdict(list)
    for (_, right), milliseconds in zip(files, times):
        kinds["accepted" if right else "not accepted"].append(milliseconds)
    print(title)
    for kind, found in sorted(kinds.items()) + [("all", times)]:
        print(f"  {kind:12}  median {statistics.median(found):4.0f} ms  worst {max(found):4.0f} ms")
    print(f"  {'the first':12}         {times[0]:4.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--clicks", type=int, default=40)
    parser.add_argument("--problem", default="conv2d")
    given = parser.parse_args()
    problem, files = given.problem, sources(given.problem, given.clicks)
    title = f"Click on Submit to verdict under `grader serve`, {problem}, {given.clicks} clicks"
    report(title, files, time_clicks(problem, files))
    report("Baseline: `grader submit` on the same files", files, time_commands(problem, files))


if __name__ == "__main__":
    main()
