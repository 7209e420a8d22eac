"""A demo that takes a second table, such as a test file or a population, among its own controls."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlencode

from maxent_core.errors import InputError
from maxent_core.kit.demo.controls import Button, Changes, Control, Group
from maxent_core.kit.demo.link import read_link, write_link
from maxent_core.kit.numerals import counted
from maxent_core.kit.tables.columns import bytes_in
from maxent_core.kit.tables.matching import counterparts, matched
from maxent_core.kit.tables.reader import TableReader
from maxent_core.kit.tables.source import TableSource, Unchosen, private, reading_code
from maxent_core.lazy import cached_property

if TYPE_CHECKING:
    from pandas import DataFrame

LOST = "The server no longer holds your second table. Upload or paste it again."


class SecondReader(TableReader):
    example = ""
    folded = True

    settled: tuple[str, ...] = ()  # columns that take their type from the first table

    def roles(self) -> list[Control]:
        return []

    def _type_menu(self, position: int, column: str) -> Control:
        return replace(super()._type_menu(position, column), hidden=column in self.settled)


class TwoTables(TableSource):
    second_upload: str = private()  # the token
    second_reading: str = private()  # the other fields of its reader, as a query

    @property
    def tokens(self) -> dict[str, str]:
        return super().tokens | {"second_upload": self.second_upload}

    @cached_property
    def _as_chosen(self) -> SecondReader:
        fields = read_link(SecondReader, dict(parse_qsl(self.second_reading)))[0]
        return replace(SecondReader(**fields), upload=self.second_upload)

    @cached_property
    def second(self) -> SecondReader:
        """Its reader. A column that both tables have is read as the same type."""
        reader = self._as_chosen
        with suppress(InputError):  # `second_table` says why
            types = self.frame.attrs["types"]
            shared = counterparts(reader.names, [name for name in types if types[name] != "ignore"])
            kinds = {name: types[twin].replace("bands", "numbers") for name, twin in shared.items()}
            reader = replace(reader, settled=tuple(shared), **reader.with_types(kinds))
        return reader

    @property
    def both_readings(self) -> tuple[str, ...]:
        """Stands for the two tables as they are read, in the choices of a `once`."""
        return self.upload, repr(self.keywords), self.second_upload, repr(self.second.keywords)

    @cached_property
    def second_table(self) -> tuple["DataFrame", list[str]]:
        """In the terms of the first, with notices of how it was read."""
        reader = self.second
        if reader.is_lost:
            raise InputError(LOST)
        if reader.questions:
            raise Unchosen("Your second table can be read in two ways. Choose one, under its upload box.")
        try:
            frame, report = reader.draft
        except InputError as error:
            raise InputError(f"In your second table: {error}") from None
        table, notices = reader.once(
            "matching",
            lambda: matched(frame, self.frame),
            *self.both_readings,
            size=lambda made: bytes_in(made[0]),
        )
        size = f"Read as {counted(len(table), 'row')} and {counted(table.shape[1], 'column')}."
        return table, [f"Second table: {notice}" for notice in (size, *report.notices, *notices)]

    def second_code(self, name: str) -> str:
        """Python that reads the second table into `name`. It needs `frame`, `read_table` and `matched`."""
        reading = self.second.reading
        if reading["source"] == self.reading["source"]:  # both were pasted, or have one name
            reading["source"] = f"second-{reading['source']}"
        return f"{reading_code(name, **reading)}\n{name}, notices = matched({name}, frame)"

    def second_controls(self) -> list[Control]:
        return self._nested(self.second.controls())

    def _nested(self, controls: Sequence[Control]) -> list[Control]:
        return [replace(control, id=f"second-{control.id}", **self._rewired(control)) for control in controls]

    def _rewired(self, control: Control) -> dict[str, Any]:
        """What makes one of the reader's controls show its field, and store what it changes."""
        if isinstance(control, Group):
            return {"controls": self._nested(control.controls)}
        if isinstance(control, Button):
            return {"sets": self._storing(control.sets)}
        value = vars(self.second).get(control.id) if control.value is None else control.value
        return {"value": value, "move": lambda sent: self._storing(control.changes(sent))}

    def _storing(self, changes: Changes) -> Changes:
        reader = replace(self._as_chosen, **changes)
        query = urlencode(write_link(replace(reader, upload="")))
        return {"second_upload": reader.upload, "second_reading": query}
