"""The drill's single faults, on one deployment for each act."""

import pytest

from benchmarks.drill import ACTS, clocks, database
from benchmarks.drill.stage import staged
from tests.deployment.marks import on_separate_processes

pytestmark = on_separate_processes
LEFT_OUT = (database.the_database_hangs, clocks.the_databases_clock_steps_forward)
"""To save half a minute. tests/games/live/ has their rules."""
FAULTS = [(act, fault) for act, (_, faults) in ACTS.items() for fault in faults if fault not in LEFT_OUT]


@pytest.fixture(scope="module")
def stage(request):
    with staged(**ACTS[request.param][0]) as stage:
        yield stage


@pytest.mark.parametrize(("stage", "fault"), FAULTS, indirect=["stage"], scope="module")
def test_the_service_survives_and_says_so_when(stage, fault):
    stage.recover()
    fault(stage)
