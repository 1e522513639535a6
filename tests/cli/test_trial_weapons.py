import yaml

from cli.test_vf import vf
from vehicleframework.content.loader import load_content
from vehicleframework.content.starter import write_starter
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.hosts.trial import run_trial
from vehicleframework.hosts.trial.shooting import WeaponTrial, try_weapons

RAILWAY_GUN = """\
wagon:
  model: plain
  skins: {plain: {model: jeep}}
  behaviour: {train: {front-connector: front, back-connector: back}}
  states: {ground: {terrain-follow: false}}
  components: {hull: {health: 5, damage-chance: 1, fatal: true}}
  seats: [gunner(driver)]
  weapons:
    slow: {seat: driver, accepted-ammunition: [flak_bullet, bullet], cooldown: 7, delay: 30}
    gas: {seat: driver, accepted-ammunition: [gas_shell], cooldown: 0}
    dummy: {seat: driver}
"""


def read_all(folder):
    files = (yaml.safe_load(path.read_text(encoding="utf-8")) for path in sorted(folder.glob("*.yml")))
    return {id: keys for file in files for id, keys in file.items()}


def test_every_weapon_of_the_java_plugin_fires_with_its_merged_damage_and_cooldown(corpus):
    folder = corpus / "vehicleframework"
    templates, ammunition = read_all(folder / "templates/weapons"), read_all(folder / "ammunition")
    catalog, expected, measured = load_content(folder, VOCABULARY), {}, {}
    for id, vehicle in read_all(folder / "vehicles").items():
        for key, own in vehicle.get("weapons", {}).items():
            weapon = templates.get(own.get("template"), {}) | own
            damage = weapon.get("projectile-damage", ammunition[weapon["accepted-ammunition"][0]]["damage"])
            expected.setdefault(id, {})[key] = WeaponTrial(damage, weapon.get("cooldown", 10))
        if id in expected:
            afloat = id in ("ironclad", "gunboat", "torpedoboat")
            measured[id] = try_weapons(catalog, catalog.vehicles[id], at_sea=afloat)
    assert measured == expected
    assert sum(map(len, measured.values())) == 12


def test_an_emplacements_weapon_is_printed_and_in_the_json(corpus):
    call = ("trial", corpus / "vehicleframework", "fixed_artillery")
    assert vf(*call, "--json")["weapons"] == {"flak_cannon": {"damage": 28, "cooldown_ticks": 8}}
    assert vf(*call).split()[-3:] == ["flak_cannon", "28", "8"]


def test_a_railway_gun_with_a_delay_a_harmless_shell_and_a_weapon_with_no_ammunition(tmp_path):
    write_starter(tmp_path)
    (tmp_path / "vehicles/wagon.yml").write_text(RAILWAY_GUN, encoding="utf-8")
    catalog = load_content(tmp_path, VOCABULARY)
    assert catalog.errors == []
    weapons = run_trial(catalog, catalog.vehicles["wagon"]).weapons
    assert weapons == {"slow": WeaponTrial(10, 37), "gas": WeaponTrial(0, 1), "dummy": WeaponTrial()}
