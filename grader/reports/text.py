"""A result as a learner reads it: verdict, smallest example, where, likely cause, next step."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from grader.judge.results import CaseResult, Check, Detail, Part, Result, Verdict
from grader.reports import escape
from grader.reports.style import count, paint
from grader.sandbox.outcomes import Line

_WRAP = 88
_PRINTED_LINES = 8


def result(found: Result, colour: bool = False, next_step: str = "") -> str:
    """For `submit`, and for a student's feedback."""
    blocks = [[headline(found, colour)]]
    case = found.smallest_failure
    if stopped_early(found):
        blocks += _early_failure(found)
    elif case and case.detail:
        blocks += _case(case, case.detail, "Smallest failing case:", colour)
    elif not found.accepted:
        blocks.append([_sentence(found.message)])
    hidden = [
        f"  {c.verdict.label}: {escape.line(c.name)}" for c in found.cases if c.hidden and c.failed
    ]
    if hidden and not stopped_early(found):
        blocks.append(["Hidden cases that fail:", *hidden[:5], *["  ..."] * (len(hidden) > 5)])
    return _joined([*blocks, *_closing(found, colour, next_step)])


def run(found: Result, colour: bool = False, next_step: str = "") -> str:
    """For `run`: every case beside the reference's output."""
    blocks = [[headline(found, colour)]]
    if stopped_early(found):
        blocks += _early_failure(found)
    else:
        blocks.append(_printed("Printed during the import:", found.printed))
        for case in found.cases:
            if case.detail:
                title = f"{_painted(case.verdict, colour)}:"
                blocks += _case(case, case.detail, title, colour, every_part=True)
    return _joined([*blocks, *_closing(found, colour, next_step)])


def stress(found: Result, colour: bool = False, repeat: str = "") -> str:
    verdict = _painted(found.verdict, colour)
    case = found.smallest_failure
    if case is None or case.detail is None:
        return _joined([[f"{verdict}   {found.problem}   {found.message}"], _notes(found)])
    blocks = [[f"{verdict}   {found.problem}   random input {found.total:,} fails"]]
    if stopped_early(found):
        return _joined(blocks + _early_failure(found))
    blocks += _case(case, case.detail, "Failing case:", colour)
    return _joined([*blocks, *_closing(found, colour, ""), ["To repeat it:", f"  {repeat}"]])


def checks(found: Sequence[Check], colour: bool = False) -> str:
    """One problem's findings in `verify`."""
    failed = [check for check in found if not check.ok]
    word = paint("FAIL", "bad", colour) if failed else paint("ok  ", "good", colour)
    lines = [f"{word} {found[0].problem}: {len(found) - len(failed)} of {len(found)} checks pass"]
    for check in found:
        if not check.ok or check.name.startswith("mutants"):
            lines.append(f"       {escape.line(check.name)}: {escape.line(check.message)}")
    return "\n".join(lines)


def headline(found: Result, colour: bool = False) -> str:
    skipped = sum(case.verdict is Verdict.SKIPPED for case in found.cases)
    cases = (tally(found) + f" ({skipped} skipped)" * bool(skipped)) * bool(found.total)
    return f"{_painted(found.verdict, colour)}   {escape.line(found.problem)}   {cases}".rstrip()


def tally(found: Result) -> str:
    return f"{found.passed} of {count(found.total, 'case')} pass{'es' * (found.total == 1)}"


def stopped_early(found: Result) -> bool:
    """Whether the submission never got as far as a case."""
    return found.unloadable or not found.cases


def _painted(verdict: Verdict, colour: bool) -> str:
    style = {Verdict.ACCEPTED: "good", Verdict.JUDGE_ERROR: "warn"}.get(verdict, "bad")
    return paint(verdict.label, style, colour)


def _early_failure(found: Result) -> list[list[str]]:
    blocks = [_traceback(found.lines) + [_sentence(found.message)]]
    return blocks + [_printed("It printed:", found.printed)]


def _case(
    case: CaseResult, detail: Detail, title: str, colour: bool, every_part: bool = False
) -> list[list[str]]:
    from grader.reports import arrays

    sizes = " ".join(f"{name}={value}" for name, value in detail.sizes.items())
    inputs = [f"  {name} = {arrays.brief(value, 200)}" for name, value in detail.inputs.items()]
    blocks = [[f'{title} "{escape.line(case.name)}"   {sizes}'.rstrip(), *inputs]]
    returned = case.verdict in (Verdict.ACCEPTED, Verdict.WRONG_ANSWER)
    margins = []
    for part in detail.parts:
        faulty = part.name == detail.faulty_part
        if every_part or (returned and faulty):
            blocks.append([f"  {row}" for row in _part(part, detail, returned, colour)])
        if faulty and (margin := arrays.margin(part)):
            margins.append(margin)
    if case.message:
        message = ", ".join([case.message, *margins])
        blocks.append([*_traceback(detail.lines), f"  {escape.line(message)}"])
    return [*blocks, _printed("It printed:", detail.printed)]


def _part(part: Part, detail: Detail, returned: bool, colour: bool) -> list[str]:
    from grader.reports import arrays

    several = isinstance(detail.expected, dict)
    label = part.name if several else ""
    if part.actual is not None:
        return arrays.compare(part, label, colour)
    value = detail.actual
    if several and isinstance(value, dict):
        value = value.get(part.name)
    sides = [("expected", part.expected), ("yours   ", value)][: 1 + returned]
    return [f"{side}{f' {label}' * several} = {arrays.brief(shown, 200)}" for side, shown in sides]


def _traceback(lines: Iterable[Line]) -> list[str]:
    return [
        escape.line(f"  line {number}{f', in {function}' * (function != '<module>')}: {text}")
        for number, function, text in lines
    ]


def _printed(title: str, printed: str) -> list[str]:
    lines = printed.replace("\r\n", "\n").rstrip("\n").split("\n") if printed else []
    if len(lines) > _PRINTED_LINES + 1:
        lines[_PRINTED_LINES:] = ["..."]
    return [title] * bool(lines) + [escape.block(f"  | {line[:200]}") for line in lines]


def _closing(found: Result, colour: bool, next_step: str) -> Iterator[list[str]]:
    if found.diagnosis:
        import textwrap

        title = "Likely cause:"
        cause = escape.line(f"{title} {found.diagnosis.text}")
        first, *rest = textwrap.wrap(cause, _WRAP, break_on_hyphens=False)
        yield [paint(title, "bold", colour) + first.removeprefix(title), *rest]
    elif found.contrast:
        yield [f"Of these cases, it {found.contrast}."]
    yield _notes(found)
    yield [f"Next: {next_step}"] * bool(next_step)


def _notes(found: Result) -> list[str]:
    return [escape.line(f"Note: {note}") for note in found.notes]


def _sentence(message: str) -> str:
    return escape.line(message[:1].upper() + message[1:])


def _joined(blocks: Iterable[list[str]]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block)
