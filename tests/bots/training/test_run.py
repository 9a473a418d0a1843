"""These need the `train` extra."""

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from bots.expert.features import features  # noqa: E402
from bots.expert.network import POINTS, WEIGHTS, shipped  # noqa: E402
from bots.expert.options import options  # noqa: E402
from bots.training import learner  # noqa: E402
from bots.training.games import Games  # noqa: E402
from bots.training.lessons import ROUNDS  # noqa: E402
from bots.training.model import Model  # noqa: E402
from bots.training.run import train  # noqa: E402


def test_numpy_and_pytorch_give_the_same_outputs_from_the_shipped_weights():
    policy = Model().policy
    with np.load(WEIGHTS) as stored:
        policy.load_state_dict({name: torch.from_numpy(stored[name]) for name in stored.files})
    tables = Games(16, 4, np.random.default_rng(0)).deal()
    for _ in range(12):
        choices = options(tables)
        verdict = shipped().judge(tables, choices)
        with torch.no_grad():
            scores, forecast = policy(*map(torch.from_numpy, features(tables, choices)[:5]))
        np.testing.assert_allclose(verdict.logits, scores[:, 0], atol=1e-3)
        np.testing.assert_allclose(verdict.gains / POINTS, scores[:, 1], atol=1e-3)
        np.testing.assert_allclose(verdict.worth / POINTS, forecast[:, :4], atol=1e-3)
        tables.move(verdict.favourites(choices))


def test_a_run_resumes_from_its_checkpoint(tmp_path, monkeypatch):
    monkeypatch.setitem(learner.TABLES, 4, ROUNDS)
    path = tmp_path / "checkpoint.pt"
    train(tmp_path, minutes=1e-6, workers=1, seed=0)
    first = torch.load(path)

    train(tmp_path, minutes=1e-6, workers=1, seed=1)
    assert torch.load(path)["rounds"] == first["rounds"], "a finished run trains no further"

    torch.save(first | {"progress": 0.5}, path)
    with np.load(train(tmp_path, minutes=1e-6, workers=1, seed=1)) as weights:
        moved = np.abs(
            weights["option_out.weight"] - first["model"]["policy.option_out.weight"].numpy()
        ).max()
        assert np.allclose(weights["stem.weight"], first["model"]["policy.stem.weight"], atol=0.01)
    assert moved > 1e-4
    assert torch.load(path)["rounds"] == 2 * first["rounds"]
