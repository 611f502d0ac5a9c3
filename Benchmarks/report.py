"""Prints rows of results as they arrive, as a Markdown table or as JSON lines."""

import json
from collections.abc import Mapping, Sequence


def rounded(value: object) -> object:
    """Three figures: the rest is noise."""
    if isinstance(value, dict):
        return {key: rounded(item) for key, item in value.items()}
    return float(f"{value:.3g}") if isinstance(value, float) else value


def cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{rounded(value):g}" if isinstance(value, float) else str(value)


class Report:
    def __init__(self, columns: Sequence[str], as_json: bool) -> None:
        self.columns, self.as_json = columns, as_json
        if not as_json:
            self.print_cells(columns)
            self.print_cells(["---"] * len(columns))

    def add(self, row: Mapping[str, object]) -> None:
        if self.as_json:
            print(json.dumps(rounded(dict(row))), flush=True)
        else:
            self.print_cells([cell(row.get(column, "")) for column in self.columns])

    @staticmethod
    def print_cells(cells: Sequence[str]) -> None:
        print(f"| {' | '.join(cells)} |", flush=True)
