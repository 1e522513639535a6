from itertools import product

import numpy as np

from vehicleframework.terrain.keys import (
    chunk_keys,
    keys_by_owner,
    keys_of,
    section_key,
    sections_of,
    world_of,
)

EDGE = 30_000_000 // 16
SECTIONS = list(product((-EDGE, -1, 0, 1, EDGE), (-256, -1, 0, 1, 255), (-EDGE, -1, 0, 1, EDGE)))


def test_a_key_gives_its_section_back_out_to_the_edge_of_the_world():
    assert list(sections_of(keys_of(SECTIONS))) == SECTIONS


def test_a_key_gives_its_chunk_and_its_world():
    assert list(sections_of(chunk_keys(keys_of(SECTIONS)))) == [(x, 0, z) for x, _, z in SECTIONS]
    assert {world_of(section_key(7, *section)) for section in SECTIONS} == {7}


def test_an_owner_without_sections_has_no_keys():
    shares = keys_by_owner(np.array([0, 0, 2]), np.array(SECTIONS[:3]).T, 4)
    assert [list(sections_of(keys)) for keys in shares] == [SECTIONS[:2], [], SECTIONS[2:3], []]
