"""Checks the level as it is drawn, with the same analysis as `glbreakout check`."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from glbreakout.editor.drawing.document import Document
from glbreakout.level import analysis
from glbreakout.level.model import Level
from glbreakout.sim.arrays import Bools

MOST_CHECKED_AT_ONCE = 20_000  # cells; more, or any group, are checked on a thread, between strokes


@dataclass(frozen=True)
class CheckResult:
    warnings: list[str]
    walled: Bools | None  # (rows, columns)
    breakable: int


def check(level: Level) -> CheckResult:
    warnings = analysis.warnings(level)
    return CheckResult(warnings, analysis.walled_in(level) if warnings else None, level.breakable)


class Checks:
    def __init__(self) -> None:
        self.result: CheckResult | None = None  # the latest, which may be a few edits behind
        self._checked: tuple[Document, int] | None = None
        self._worker = ThreadPoolExecutor(1)
        self._pending: Future[CheckResult] | None = None

    def is_current(self, document: Document) -> bool:
        return not self._pending and self._checked == (document, document.revision)

    def update(self, document: Document) -> None:
        if self._pending and self._pending.done():
            self.result, self._pending = self._pending.result(), None
        if self.is_current(document):
            return
        if document.box.area <= MOST_CHECKED_AT_ONCE and not document.groups:
            self.result, self._pending = check(document.level), None
        elif self._pending or document.has_pending_edits:
            return
        else:
            self._pending = self._worker.submit(check, document.level)
        self._checked = document, document.revision

    def close(self) -> None:
        self._worker.shutdown(wait=False)
