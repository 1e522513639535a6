import pytest

SHELL = """\
shell:
  penetration-mm: 85
  heat: true
  cluster: {penetration-mm: 12}
"""


def load_shell(plugin_folder, swap=("", "")):
    return plugin_folder.write("ammunition/shell.yml", SHELL.replace(*swap)).load()


def test_a_round_and_its_bomblets_each_have_their_own_penetration(plugin_folder):
    shell = load_shell(plugin_folder).ammunition["shell"]
    assert (shell.penetration_mm, shell.heat) == (85, True)
    assert (shell.cluster.penetration_mm, shell.cluster.heat) == (12, False)


@pytest.mark.parametrize(
    ("slip", "key", "advice"),
    [
        (("85", "-1"), "penetration-mm", "at least 0"),
        (("85", "85mm"), "penetration-mm", "plain number"),
        (("true", "hot"), "heat", "true or false"),
        (("  penetration-mm: 85\n", ""), "heat", "without penetration-mm"),
    ],
)
def test_a_faulty_round_does_not_load(plugin_folder, slip, key, advice):
    catalog = load_shell(plugin_folder, slip)
    (fault,) = catalog.diagnostics
    assert (catalog.ammunition, fault.file, fault.key) == ({}, "ammunition/shell.yml", key)
    assert advice in fault.message


@pytest.mark.parametrize("slip", [("85", "thick"), ("heat:", "heats:"), ("  heat", "\theat")])
def test_a_faulty_edit_keeps_the_last_good_round(plugin_folder, slip):
    good = load_shell(plugin_folder).ammunition["shell"]
    catalog = load_shell(plugin_folder, slip)
    assert catalog.ammunition == {"shell": good}
    assert len(catalog.diagnostics) == 1
