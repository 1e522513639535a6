"""How `vf` prints. Nothing from an owner's files is ever read as markup."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import typer
from rich.console import Console
from rich.table import Table

from vehicleframework.content.diagnostics import Diagnostic, Severity

ERRORS_IN_CONTENT = 1


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)


def print_json(fields: dict[str, Any]) -> None:
    typer.echo(json.dumps(fields, indent=2))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*map(_cell, row))
    Console(markup=False, highlight=False, emoji=False).print(table)


def print_diagnostics(diagnostics: Iterable[Diagnostic], *, stderr: bool = False) -> None:
    for found in diagnostics:
        style = "red" if found.severity is Severity.ERROR else "yellow"
        console(stderr=stderr).print(f"{found.severity}: {found}", style=style)


def diagnostics_as_json(diagnostics: Sequence[Diagnostic]) -> dict[str, Any]:
    return {
        f"{severity}s": [
            {"file": found.file, "line": found.line, "key": found.key, "message": found.message}
            for found in diagnostics
            if found.severity is severity
        ]
        for severity in Severity
    }


def exit_on_errors(diagnostics: Iterable[Diagnostic]) -> None:
    if any(found.severity is Severity.ERROR for found in diagnostics):
        raise typer.Exit(ERRORS_IN_CONTENT)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 3) + 0.0:.10g}"
    return "-" if value is None else str(value)
