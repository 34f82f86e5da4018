import pytest

from wordsage import Interrupted, Standing
from wordsage.render.terminal.progress import proof_progress


@pytest.mark.parametrize(("lower", "bound"), [(3.25, " The mean is at least 3.2500."), (1.0, "")])
def test_a_stopped_proof_gives_a_bound_only_if_it_has_one(lower, bound, capsys):
    with pytest.raises(Interrupted), proof_progress():
        raise Interrupted(Standing(3, 1200, lower))
    assert capsys.readouterr().err.endswith(f"Stopped: 3 of 1,200 done.{bound}\n")
