"""Problems with the full paths of their files, as commands print them."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from asset_manager.checks.problem import Problem, problem_in


class ProblemReport(NamedTuple):
    """A problem together with the path of the pack or layout that has it."""

    source: Path
    """A pack's `assets`, or an office's file."""
    problem: Problem

    @property
    def file(self) -> Path:
        return self.source / self.problem.file

    def text(self, file: object) -> str:
        problem = self.problem
        return f"{file}{problem.place and ', '}{problem.place}: {problem.cause} {problem.remedy}"

    def __str__(self) -> str:
        return f"{self.problem.severity}: {self.text(self.file)} [{self.problem.code}]"

    def to_json(self) -> dict[str, str]:
        problem = self.problem
        return {
            "severity": problem.severity,
            "code": problem.code,
            "file": str(self.file),
            "message": self.text(problem.file or self.source.name),
            "place": problem.place,
            "cause": problem.cause,
            "remedy": problem.remedy,
        }


def report_problems(source: Path, findings: Iterable[Problem | None]) -> list[ProblemReport]:
    return [ProblemReport(source, problem) for problem in problem_in(findings)]
