import pytest

from vehicleframework.content.ammunition import PotionCloud
from vehicleframework.content.messages import Messages
from vehicleframework.content.text import colour, plain


def test_physics_settings_ignore_case_dashes_and_underscores(plugin_folder):
    plugin_folder.write("config.yml", "physics: {realistic-ground_vehicle-SPEEDscale: 0.5}")
    assert plugin_folder.load().config.physics.realistic_ground_vehicle_speed_scale == 0.5


def test_a_faulty_setting_takes_its_default_and_spares_the_rest(plugin_folder):
    text = "allow-whitelist: true\nphysics:\n  realisticPlaneSpeedScale: 2\n  maxPlaneSpeedKmh: 300\n"
    fault = plugin_folder.write("config.yml", text).fault()
    assert str(fault) == 'config.yml:3: physics.realisticPlaneSpeedScale: must be at most 1, not "2"'
    config = plugin_folder.catalog.config
    assert (config.allow_whitelist, config.block_damage) == (True, False)
    assert (config.physics.realistic_plane_speed_scale, config.physics.max_plane_speed_kmh) == (1, 300)


HEADING = '["Vehicle Physics Settings"]\n'
TOML = "    realisticAircraftReferenceSpeedScale = 0.25\n    forceLegacyPlanePhysics = false\n"


@pytest.mark.parametrize(
    ("paste", "line"),
    [
        (HEADING + TOML, 5),
        (TOML, 4),
        (TOML.replace("    ", "  "), 4),
        ((HEADING + "    #Range: 0.05 ~ 1.0\n" + TOML).replace("    ", "\t").replace("\n", "\r\n"), 6),
        ((HEADING + TOML).replace("\n", "\r"), 5),
        ('[common]  # both sides\n[common."Vehicle Physics Settings"]\n' + TOML, 6),
    ],
)
def test_pasted_toml_is_named_with_the_right_form_and_spares_the_rest(plugin_folder, paste, line):
    text = f"ignore-explosion: [stone]\nphysics:\n  maxPlaneSpeedKmh: 300\n{paste}allow-whitelist: true\n"
    fault = plugin_folder.write("config.yml", text.encode()).fault()
    assert (fault.severity, fault.line) == ("error", line)
    assert all(
        words in fault.message
        for words in ("TOML", '"realisticAircraftReferenceSpeedScale: 0.25"', 'under "physics:"')
    )
    config = plugin_folder.catalog.config
    assert (config.physics.max_plane_speed_kmh, config.allow_whitelist) == (300, True)


@pytest.mark.parametrize(
    ("line", "mended"),
    [
        ("despawn-distance = 100  # blocks", "despawn-distance: 100"),
        ("maxPlaneSpeedKmh=300", "maxPlaneSpeedKmh: 300"),
        ("python = /opt/my python/bin/python3", "python: /opt/my python/bin/python3"),
    ],
)
def test_any_setting_with_an_equals_sign_is_shown_whole(plugin_folder, line, mended):
    assert f'"{mended}"' in plugin_folder.write("config.yml", f"language: en\n{line}\n").fault().message


def test_the_second_line_of_a_long_url_is_not_toml(plugin_folder):
    text = 'storage:\n  server-id: hub\n  url: "postgresql://localhost/vehicles?\\\n    password=secret"\n'
    assert not plugin_folder.write("config.yml", text).load().diagnostics


def test_a_physics_key_outside_its_section_is_told_where_to_go(plugin_folder):
    plugin_folder.write("config.yml", "realisticPlaneSpeedScale: 0.5").write_cart("  RealMassKg: 1113\n")
    assert list(map(str, plugin_folder.load().diagnostics)) == [
        'config.yml:1: realisticPlaneSpeedScale: ignored here; indent it under "physics"',
        'vehicles/cart.yml:15: RealMassKg: ignored here; indent it under "physics"',
    ]


def test_a_blank_track_item_makes_track_free(plugin_folder):
    assert plugin_folder.write("trains.yml", 'item-track: ""').load().trains.item_track is None


def test_another_plugins_item_has_a_stand_in_and_one_warning(plugin_folder):
    plugin_folder.write("fuel.yml", "a: {item: m.Oil.crude}\nb: {item: m.oil.crude}\nc: {item: v.COAL}")
    assert plugin_folder.fault().severity == "warning"
    crude, _, coal = (fuel.item for fuel in plugin_folder.catalog.fuels.values())
    assert (crude.plugin, crude.path, crude.material) == ("m", "m.oil.crude", "firework_star")
    assert (coal.plugin, coal.material) == ("v", "coal")


def test_ammunition_defaults_follow_its_type(plugin_folder):
    plugin_folder.write(
        "ammunition/a.yml", "a: {type: BULLET}\nb: {type: cluster}\nc: {explosive: no, fuse: 0}"
    )
    loaded = plugin_folder.load().ammunition.values()
    assert [(kind.explosive, kind.fuse) for kind in loaded] == [(False, 60), (True, 40), (False, 0)]


def test_a_potion_fills_in_what_it_leaves_out(plugin_folder):
    plugin_folder.write("ammunition/a.yml", "gas: {potion-effects: ['potion(WITHER,2) 45']}")
    assert plugin_folder.load().ammunition["gas"].potion_effects == (
        PotionCloud("wither", 2, 5, (0, 255, 0), 45),
    )


def test_placeholders_are_filled_once():
    messages = Messages({"a.b": "{name} has {key} and {0.x}"})
    assert messages.text("a.b", name="{key}", key=3) == "{key} has 3 and {0.x}"
    assert messages.section("a") == {"b": "{name} has {key} and {0.x}"}


def test_the_owners_messages_overlay_the_bundled_ones(plugin_folder):
    bundled = plugin_folder.load().server_messages
    messages = plugin_folder.write("lang/en.yml", "shim:\n  busy: no\n").load().server_messages
    assert messages.text("shim.busy") == "no"
    assert messages.text("shim.starting") == bundled.text("shim.starting")


def test_an_unknown_message_or_placeholder_warns(plugin_folder):
    catalog = plugin_folder.write("lang/en.yml", "shim:\n  bussy: a\n  halted: '{detial}'\n").load()
    assert [str(warning) for warning in catalog.warnings] == [
        'lang/en.yml:2: shim.bussy: unknown message, ignored; did you mean "shim.busy"?',
        "lang/en.yml:3: shim.halted: unknown placeholder {detial}, so this text is ignored; "
        'did you mean "{detail}"?',
    ]


def test_colours_convert_and_strip():
    assert colour("#A1b2c3Coal #1") == "§x§a§1§b§2§c§3Coal #1"
    assert plain(colour("§l#a1b2c3Coal")) == "Coal"


def test_a_fuels_sound_that_is_written_as_a_section_is_told_its_keys(plugin_folder):
    fault = plugin_folder.write("fuel.yml", "coal:\n  sound: {sound: hiss, volume: 2}\n").fault()
    assert (fault.line, "sound-volume and sound-pitch" in fault.message) == (2, True)
