import numpy as np

from vehicleframework.terrain import directory
from vehicleframework.terrain.directory import Directory


def test_it_answers_as_a_dictionary_does_however_keys_collide(monkeypatch):
    monkeypatch.setattr(directory, "_PLACES", 7)
    rng, ours, plain = np.random.default_rng(1), Directory(), {}
    for key, value in rng.integers((-20, 1), (20, 99), (400, 2)).tolist():
        if key in plain and value < 50:
            del ours[key], plain[key]
        else:
            ours[key] = plain[key] = value
        asked = rng.integers(-22, 22, (3, 5))
        assert ours.many(asked).tolist() == [[plain.get(each, 0) for each in row] for row in asked.tolist()]
