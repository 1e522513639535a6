import gc
from pathlib import Path

import pytest

CORPUS = Path(__file__).resolve().parents[2] / "shared/corpus"


def pytest_collection_finish():
    """The modules and the collected tests last for the whole run, so no collection need look through them."""
    gc.freeze()


@pytest.fixture(scope="session")
def corpus():
    if not CORPUS.is_dir():
        pytest.skip("the corpus of real files is not beside this checkout")
    return CORPUS
