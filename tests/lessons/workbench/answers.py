from maxent_core.kit.units import Unit
from maxent_core.lessons.workbench import Workbench


def worked(kind, cells, unit=Unit.BITS):
    """The workbench's answer to a grid, or its fault raised."""
    answer = Workbench(unit=unit, kind=kind, **{kind: cells}).answer
    if isinstance(answer, Exception):
        raise answer
    return answer
