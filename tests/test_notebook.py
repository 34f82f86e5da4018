from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parents[1] / "examples" / "lab.ipynb"


def test_the_example_notebook_runs_and_draws(tmp_path, monkeypatch):
    for variable in ("IPYTHONDIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(variable, str(tmp_path / variable))
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [
        output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ())
    ]
    pages = [data["text/html"] for data in shown if "text/html" in data]
    assert (len(pages), sum("image/png" in data for data in shown)) == (8, 3)
    assert "29 possible" in pages[0]
    assert "2,315 games, mean 3.5" in pages[-1]
