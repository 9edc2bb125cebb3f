"""The editor's file commands (new, open, save and leave) and their confirmations."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from glbreakout.core.errors import UserError, printable
from glbreakout.core.file_stamp import stamp_of
from glbreakout.editor.drawing.document import Document
from glbreakout.editor.drawing.tool_state import ToolState
from glbreakout.editor.files import level_file
from glbreakout.editor.files.drafts import Draft, Drafts
from glbreakout.editor.files.level_file import OpenedLevel
from glbreakout.editor.text_entry import TextEntry
from glbreakout.screens.menus.library import own_levels
from glbreakout.ui.form import Question
from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Button

Callback = Callable[[], object]


def _do_nothing() -> None:
    pass


class FileActions:
    def __init__(
        self,
        services: Services,
        tool_state: ToolState,
        say: Callable[[str], None],
        opened: OpenedLevel,
    ) -> None:
        """`opened` is the level that `tool_state` already holds."""
        self._services, self._tool_state, self._say = services, tool_state, say
        self._drafts = Drafts(services.folder / "drafts", services.notices)
        self._track_file(opened)

    def load(self, opened: OpenedLevel, unsaved: bool = False) -> None:
        self._tool_state.open(Document(opened.level, unsaved))
        self._track_file(opened)
        self._say("")

    def _track_file(self, opened: OpenedLevel) -> None:
        self.file, self._stamp = opened.file, opened.stamp
        # Its comments and letters outlive the file, should that be deleted or spoiled meanwhile.
        self._original = level_file.content_of(self.file) if self.file else b""
        if opened.notice:
            self._services.notices.say(opened.notice)

    def keep_draft(self) -> None:
        self._drafts.update(self._tool_state.document, self.file, self._stamp)

    def close(self) -> None:
        document = self._tool_state.document
        last = Draft(document.level, str(self.file or ""), self._stamp)
        self._drafts.close(last if document.unsaved else None)

    def offer_draft(self) -> None:
        if not (waiting := self._drafts.waiting()):
            return
        file, draft = waiting

        def restore() -> None:
            self._drafts.adopt(file)
            own = Path(draft.file) if draft.file else None
            self.load(OpenedLevel(draft.level, own, draft.stamp), unsaved=True)

        answers = [
            Button("Restore it", restore),
            Button("Discard it", lambda: Drafts.discard(file)),
        ]
        name = printable(draft.level.name)[:40]
        text = f"The editor closed before “{name}” was saved. Cancel keeps it for another time."
        self._services.open(Question, "Unsaved work", text, answers)

    def replace_with(self, opened: OpenedLevel) -> None:
        self.confirm_unsaved(partial(self.load, opened))

    def leave_editor(self) -> None:
        self.confirm_unsaved(self._services.screens.pop)

    def confirm_unsaved(self, then: Callback) -> None:
        """Call `then` once any unsaved work is saved or discarded."""
        document = self._tool_state.document
        if not document.unsaved:
            then()
            return

        def give_up() -> None:
            document.mark_saved()
            then()

        answers = [Button("Save", partial(self.save, then)), Button("Don't save", give_up)]
        text = f"“{printable(document.details.name)[:40]}” has changes that are not saved."
        self._services.open(Question, "Save first?", text, answers)

    def save(self, then: Callback = _do_nothing) -> None:
        if self.file:
            self._save_to(self.file, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callback = _do_nothing) -> None:
        folder = self.file.parent if self.file else own_levels(self._services)

        def named(typed: str) -> None:
            self._save_to(folder / level_file.file_name(typed), then, typed)

        offered = self.file.stem if self.file else self._tool_state.document.details.name
        self._services.open(TextEntry, "Save as", offered, named)

    def _save_to(self, file: Path, then: Callback, title: str = "") -> None:
        write, name = partial(self._write, file, then, title), printable(file.name)
        stamp = stamp_of(file)
        if not stamp or (file, stamp) == (self.file, self._stamp):
            write()
            return
        answers = [Button("Choose another name", partial(self.save_as, then))]
        if level_file.holds_toml_level(file):
            answers.append(Button("Replace it", write))
            changed = file == self.file and self._stamp
            fact = "was changed by another program" if changed else "already holds a level"
        else:
            fact = "is not a TOML level that can be read, so it is left alone"
        self._services.open(Question, "The file is in use", f"{name} {fact}.", answers)

    def _write(self, file: Path, then: Callback, title: str) -> None:
        document = self._tool_state.document
        if title and document.details.name == level_file.UNTITLED:
            document.set_details(name=title.removesuffix(".toml") or level_file.UNTITLED)
            document.commit()
        originals = (level_file.content_of(self.file), self._original) if self.file else ()
        try:
            self._original = level_file.write_level(document.level, file, originals)
        except UserError as error:
            self._services.notices.say(str(error))
            return
        self.file, self._stamp = file, stamp_of(file)
        document.mark_saved()
        self._say(f"Saved as {printable(str(file))}")
        then()
