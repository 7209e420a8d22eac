"""Reads many rows a few at a time, so that they neither fill the memory nor keep a writer waiting."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any

from sqlalchemy import Connection, Row, Table, select, tuple_

PAGE_ROWS = 500


def pages(
    connect: Callable[[], AbstractContextManager[Connection]], table: Table, **equal: str
) -> Iterator[Sequence[Row[Any]]]:
    """The rows with these values, in the order of their primary key. Between pages, nothing is held."""
    key = [column for column in table.primary_key if column.name not in equal]
    query = first = select(table).filter_by(**equal).order_by(*key).limit(PAGE_ROWS)
    while True:
        with connect() as db:
            rows = db.execute(query).all()
        if rows:
            yield rows
        if len(rows) < PAGE_ROWS or not key:
            return
        query = first.where(tuple_(*key) > tuple(getattr(rows[-1], column.name) for column in key))
