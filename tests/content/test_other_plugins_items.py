from vehicleframework.content.loader import load_content
from vehicleframework.game.vocabulary import VOCABULARY


def test_another_plugins_item_draws_a_warning_only_where_that_plugin_is_missing(tmp_path):
    (folder := tmp_path / "VehicleFramework").mkdir()
    (tmp_path / "MMOItems").mkdir()
    (folder / "fuel.yml").write_text("a: {item: m.utils.oil}\nb: {item: ia.pack:oil}\n", encoding="utf-8")
    (warning,) = load_content(folder, VOCABULARY).warnings
    assert warning.message.startswith("ia.pack:oil is an item of ItemsAdder")
