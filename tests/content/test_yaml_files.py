import time

import pytest

from vehicleframework.content.parsing.yaml_file import MAX_MIB


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_with_a_byte_order_mark_loads(plugin_folder, encoding, newline):
    text = plugin_folder.read("vehicles/cart.yml").replace("Cart", "§eIşık 戦車").replace("\n", newline)
    plugin_folder.write("vehicles/cart.yml", f"\ufeff{text}".encode(encoding))
    assert plugin_folder.cart().name == "§eIşık 戦車"


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-32", 1), ("utf-16-le", 2)])
def test_another_encoding_is_named_as_the_cause(plugin_folder, encoding, line):
    text = plugin_folder.read("vehicles/cart.yml").replace("Cart", "§eCart")
    fault = plugin_folder.write("vehicles/cart.yml", text.encode(encoding)).fault()
    assert (fault.severity, fault.line) == ("error", line)
    assert "encoding" in fault.message
    assert "save it as UTF-8" in fault.message


@pytest.mark.parametrize("name", ["no", "010", "1e3", "1.10", "12:30", "2024-01-02", "0x1F"])
def test_a_name_stays_as_it_was_typed(plugin_folder, name):
    assert plugin_folder.write_cart(swap=("Cart", name)).cart().name == name


@pytest.mark.parametrize(("written", "health"), [("10", 10), ("10.0", 10), ("010", 10), ("1e3", 1000)])
def test_numbers_are_decimal(plugin_folder, written, health):
    assert plugin_folder.write_cart(swap=("50", written)).cart().components.hull.health == health


def test_a_number_can_be_an_id(plugin_folder):
    assert list(plugin_folder.write_cart(swap=("cart:\n", "007:\n")).load().vehicles) == ["007"]


def test_anchors_and_merge_keys_work(plugin_folder):
    plugin_folder.write_cart("    pump: {power: 3, <<: *part}\n", swap=("hull:", "hull: &part"))
    pump = plugin_folder.cart().components.pump
    assert (pump.health, pump.power) == (50, 3)


@pytest.mark.parametrize("content", ["", "# nothing yet\n", "---\n"])
def test_an_empty_file_is_fine(plugin_folder, content):
    assert plugin_folder.write("vehicles/later.yml", content).load().diagnostics == ()


def test_an_unclosed_quote_is_reported_where_it_opens(plugin_folder):
    fault = plugin_folder.write_cart(swap=("Cart", '"Cart')).fault()
    assert (fault.line, fault.key) == (2, "name")


@pytest.mark.parametrize(
    ("swap", "says"),
    [
        (("name: ", "name:\xa0"), "no-break space"),
        (("health: ", "health:\xa0"), "no-break space"),
        (("      health", "\xa0" * 6 + "health"), "no-break space"),
        (("cart:\n", "```yaml\ncart:\n"), "`"),
    ],
)
def test_what_comes_with_a_paste_from_the_web_is_named(plugin_folder, swap, says):
    assert says in plugin_folder.write_cart(swap=swap).fault().message


DOUBLING = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(28))


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        pytest.param("#" * (MAX_MIB * 2**20 + 1), "1 MiB", id="size"),
        pytest.param("a: " + "[" * 100_000, "32 levels", id="nesting"),
        pytest.param("a: &a [*a]", "32 levels", id="an alias inside itself"),
        pytest.param(DOUBLING, "50,000 values", id="aliases"),
        pytest.param("a: [" + "1," * 400_000 + "]", "50,000 values", id="values"),
    ],
)
def test_a_file_beyond_a_limit_is_refused_quickly(plugin_folder, content, limit):
    plugin_folder.write("vehicles/huge.yml", content)
    start = time.process_time()
    fault = plugin_folder.fault()
    assert time.process_time() - start < 2
    assert limit in fault.message
    assert list(plugin_folder.catalog.vehicles) == ["cart"]


@pytest.mark.parametrize(
    "content", ["just words", "- a\n- b", "a: {}\n---\nb: {}", "{[a]: b}", "a: !%C0%80 b"]
)
def test_yaml_of_another_shape_is_an_error(plugin_folder, content):
    fault = plugin_folder.write("vehicles/odd.yml", content).fault()
    assert (fault.severity, fault.file) == ("error", "vehicles/odd.yml")
