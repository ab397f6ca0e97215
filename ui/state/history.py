"""Unlimited undo: one list of steps, each of which swaps a before and an after."""

from dataclasses import dataclass
from typing import Any

from ui.state.documents import AnyDocument
from ui.state.refs import Ref


@dataclass
class Step:
    """One undo step: the values and the selection before and after it."""

    label: str
    before: dict[AnyDocument, Any]
    after: dict[AnyDocument, Any]
    selected_before: tuple[Ref, ...]
    selected_after: tuple[Ref, ...]
    place: Ref | None
    """The tab that was in front, to show what an undo changes."""
    merge: object = None


class History:
    """The undo steps of the window."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.done = 0

    @property
    def to_undo(self) -> Step | None:
        return self.steps[self.done - 1] if self.done else None

    @property
    def to_redo(self) -> Step | None:
        return self.steps[self.done] if self.done < len(self.steps) else None

    def continuing(self, merge: object) -> Step | None:
        """The last step, if an edit with this key would join it."""
        last = self.to_undo
        return last if last and merge is not None and last.merge == merge else None

    def record(self, step: Step) -> None:
        del self.steps[self.done :]
        if last := self.continuing(step.merge):
            last.before = step.before | last.before
            last.after = last.after | step.after
            last.selected_after = step.selected_after
        else:
            self.end_merge()
            self.steps.append(step)
            self.done += 1

    def end_merge(self) -> None:
        """Ends a run of merged edits."""
        if last := self.to_undo:
            last.merge = None

    def forget(self, document: AnyDocument) -> None:
        for step in self.steps:
            step.before.pop(document, None)
            step.after.pop(document, None)
        self.done = sum(bool(step.after) for step in self.steps[: self.done])
        self.steps = [step for step in self.steps if step.after]
