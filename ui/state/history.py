"""Undo: one list of steps, each of which swaps a before and an after."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from asset_manager import limits
from asset_manager.packs.pack import Pack
from ui.state.documents import AnyDocument, OfficeDocument
from ui.state.refs import Ref

MEMORY_BUDGET = 512 * limits.MIB


@dataclass(eq=False)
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
    memory: int = 0
    """About how many bytes only this step keeps alive."""
    undone_before: list["Step"] = field(default_factory=list)
    """While it can still be cancelled, the steps that could be redone when it began."""

    @property
    def only_offices(self) -> bool:
        return all(isinstance(document, OfficeDocument) for document in self.after)


class History:
    """The undo steps of the window. Undo and Redo skip those that change only offices in other tabs.

    `steps[:done]` are done. A step is skipped by reordering, which is safe if the steps share no document.
    """

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.done = 0
        self.front: AnyDocument | None = None

    @property
    def to_undo(self) -> Step | None:
        return self._first_for_front_tab(self.steps[index] for index in reversed(range(self.done)))

    @property
    def to_redo(self) -> Step | None:
        return self._first_for_front_tab(self.steps[self.done :])

    def blocker(self, step: Step) -> AnyDocument | None:
        """A document of the step that one of the skipped steps changes too."""
        index = self.steps.index(step)
        skipped = self.steps[index + 1 : self.done] if index < self.done else self.steps[self.done : index]
        return next(
            (document for other in skipped for document in other.after if document in step.after), None
        )

    def mark_undone(self, step: Step) -> None:
        self.end_merge()
        self.steps.remove(step)
        self.done -= 1
        self.steps.insert(self.done, step)

    def mark_redone(self, step: Step) -> None:
        self.end_merge()
        self.steps.remove(step)
        self.steps.insert(self.done, step)
        self.done += 1

    def continuing(self, merge: object) -> Step | None:
        """The last step, if an edit with this key would join it."""
        last = self._last
        return last if last and merge is not None and last.merge == merge else None

    def record(self, step: Step) -> Step:
        """Gives the step itself, or the one that it has joined."""
        undone = self.steps[self.done :]
        self.steps[self.done :] = _still_redoable(undone, step)
        if last := self.continuing(step.merge):
            last.before = step.before | last.before
            last.after = last.after | step.after
            last.selected_after = step.selected_after
            return last
        self.end_merge()
        step.undone_before = undone if step.merge is not None else []
        self.steps.insert(self.done, step)
        self.done += 1
        return step

    def cancel(self, step: Step) -> None:
        """Drops the last step as if it had never begun."""
        self.done -= 1
        self.steps[self.done :] = step.undone_before

    def end_merge(self) -> None:
        """Ends a run of merged edits."""
        if last := self._last:
            last.merge, last.undone_before = None, []

    def trim(self) -> bool:
        """Drops the oldest steps until the rest fit the budget, and tells if there were any."""
        excess, count = sum(step.memory for step in self.steps) - MEMORY_BUDGET, 0
        while excess > 0 and count < self.done - 1:
            excess -= self.steps[count].memory
            count += 1
        del self.steps[:count]
        self.done -= count
        return count > 0

    def forget(self, document: AnyDocument) -> None:
        self.end_merge()
        for step in self.steps:
            step.before.pop(document, None)
            step.after.pop(document, None)
            step.selected_before = tuple(ref for ref in step.selected_before if ref.document is not document)
            step.selected_after = tuple(ref for ref in step.selected_after if ref.document is not document)
            step.place = None if step.place and step.place.document is document else step.place
        self.done = sum(bool(step.after) for step in self.steps[: self.done])
        self.steps = [step for step in self.steps if step.after]

    @property
    def _last(self) -> Step | None:
        return self.steps[self.done - 1] if self.done else None

    def _first_for_front_tab(self, steps: Iterable[Step]) -> Step | None:
        front = self.front
        return next(
            (step for step in steps if not (front and step.only_offices) or front in step.after), None
        )


def _still_redoable(undone: list[Step], new: Step) -> list[Step]:
    """An edit of offices leaves Redo to the others. One of a pack may rename what they would bring back."""
    kept, changed = [], set(new.after)
    for step in undone:
        if new.only_offices and step.only_offices and changed.isdisjoint(step.after):
            kept.append(step)
        else:
            changed.update(step.after)
    return kept


def compact_replaced(before: Any, after: Any) -> int:
    """Shrinks what only `before` holds to what changed, and tells about how many bytes that is."""
    if not isinstance(before, Pack):
        replaced = (value for name, value in before if value is not getattr(after, name))
        return sum(map(sys.getsizeof, replaced))
    memory = sys.getsizeof(before.items) + sys.getsizeof(before.files)
    changes = after.changes_since(before)
    moved = set(changes.values())
    for path, new in changes.items():
        if (old := before.file(path)) and old not in moved:
            old.compact(new)
            memory += old.memory
    return memory
