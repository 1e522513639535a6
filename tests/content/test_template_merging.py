import pytest

CANNON = """\
cannon:
  seat: driver
  cooldown: 5
  projectile-speed: 4
  accepted-ammunition: [ball, shell]
  rotation-limits: {min-pitch: -10, max-pitch: 10}
  keybinds: {SPACE: WEAPON_SHOOT}
"""


@pytest.fixture
def armoury(plugin_folder):
    bones = "weapon_body: [0, 1, 0], cannon_controller: {at: [0, 1, 0], parent: weapon_body}, driver:"
    plugin_folder.write(
        "models/cart.yml",
        (plugin_folder.path / "models/cart.yml").read_text("utf-8").replace("driver:", bones),
    )
    plugin_folder.write("ammunition/all.yml", "ball: {}\nshell: {type: cluster}")
    return plugin_folder.write("templates/weapons/cannon.yml", CANNON)


def test_the_vehicle_wins_sections_merge_and_lists_replace(armoury):
    armoury.write_cart("""\
  weapons:
    gun:
      template: Cannon
      projectile-velocity: 9
      accepted-ammunition: [shell]
      rotation-limits: {max-pitch: 45}
      keybinds: {W: WEAPON_UP}
""")
    gun = armoury.cart().weapons["gun"]
    assert (gun.cooldown, gun.projectile_speed, gun.accepted_ammunition) == (5, 9, ("shell",))
    assert (gun.rotation_limits.min_pitch, gun.rotation_limits.max_pitch) == (-10, 45)
    assert gun.keybinds == {"SPACE": "WEAPON_SHOOT", "W": "WEAPON_UP"}


@pytest.mark.parametrize(
    ("weapon", "key"),
    [("{template: canon}", "weapons.bad.template"), ("{seat: turret}", "weapons.bad.seat")],
)
def test_a_weapon_that_lacks_its_template_or_seat_is_left_out(armoury, weapon, key):
    fault = armoury.write_cart(f"  weapons:\n    good: {{template: cannon}}\n    bad: {weapon}\n").fault()
    assert (fault.severity, fault.line, fault.key) == ("error", 17, key)
    assert list(armoury.catalog.vehicles["cart"].weapons) == ["good"]


def test_an_error_inside_a_template_points_at_the_template_once(armoury):
    armoury.write("ammunition/all.yml", "ball: {}")
    fault = armoury.write_cart("  weapons: {a: {template: cannon}, b: {template: cannon}}\n").fault()
    assert (fault.file, fault.line, fault.key) == ("templates/weapons/cannon.yml", 5, "accepted-ammunition")
    assert armoury.catalog.vehicles["cart"].weapons["b"].accepted_ammunition == ("ball",)


def test_a_template_that_nothing_uses_is_still_checked(armoury):
    fault = armoury.write("templates/weapons/cannon.yml", CANNON.replace("5", "soon")).fault()
    assert (fault.file, fault.line, fault.key) == ("templates/weapons/cannon.yml", 3, "cooldown")


def test_a_template_cannot_use_another(armoury):
    assert (
        "cannot use another"
        in armoury.write("templates/weapons/big.yml", "big: {template: cannon}").fault().message
    )


@pytest.mark.parametrize("own", ["{Fire: 3}", "[FIRE(3)]"])
def test_damage_merges_armor_then_role_then_its_own(plugin_folder, own):
    plugin_folder.write("templates/armor/a.yml", "tin: {FALL: 1, bullet: 1, fire: 1}")
    plugin_folder.write("templates/roles/r.yml", "shell: {bullet: 2, fire: 2}")
    cart = plugin_folder.write_cart(f"      damage: {own}\n      role: shell\n      armor: tin\n").cart()
    assert cart.components.hull.damage == {"fall": 1, "bullet": 2, "fire": 3}


def test_a_death_overlays_its_template(plugin_folder):
    plugin_folder.write("templates/death/d.yml", "bang: {explode: {fragments: 4, duration: 320}}")
    death = (
        plugin_folder.write_cart("  death: {template: bang, explode: {fragments: 9}, crash: {nop: true}}\n")
        .cart()
        .death
    )
    assert (death.explode.fragments, death.explode.duration) == (9, 320)
    assert (death.crash.duration, death.sink) == (0, None)
