import pytest

BUSY = "§cVehicles are not responding. Try again in a moment."


def said(catalog, locale, *keys):
    return [catalog.languages.of(locale).text(f"shim.{key}") for key in keys]


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("de_at", ["at", "de", "en"]),
        ("DE-AT", ["at", "de", "en"]),
        ("de_ch", ["de", "de", "en"]),
        ("fr_fr", ["en", "en", "en"]),
        ("", ["en", "en", "en"]),
    ],
)
def test_each_key_falls_back_by_itself(plugin_folder, locale, expected):
    plugin_folder.write("lang/en.yml", "shim: {starting: en, restarting: en, installing: en}")
    plugin_folder.write("lang/de.yml", "shim: {starting: de, restarting: de, installing: }")
    catalog = plugin_folder.write("lang/de_at.yml", "shim.starting: at").load()
    assert said(catalog, locale, "starting", "restarting", "installing", "busy") == [*expected, BUSY]
    assert not catalog.diagnostics


@pytest.mark.parametrize("name", ["pt_BR.yml", "pt-br.yaml", "PT.YML"])
def test_a_files_name_ignores_case_and_hyphens(plugin_folder, name):
    catalog = plugin_folder.write(f"lang/{name}", "shim: {busy: Espere}").load()
    assert said(catalog, "pt_br", "busy") == ["Espere"]


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        (
            "halted: Aus {Detail}",
            'unknown placeholder {Detail}, so this text is ignored; did you mean "{detail}"?',
        ),
        ("halted: Aus { detail }", "broken placeholder, so this text is ignored; write exactly {detail}"),
        ("halted: Aus {detail", "broken placeholder, so this text is ignored; write exactly {detail}"),
        ("halted: {detail}", "is not one text, so it is ignored; put it in quotes"),
        ("haltet: Aus", 'unknown message, ignored; did you mean "shim.halted"?'),
    ],
)
def test_a_faulty_translation_warns_and_falls_back(plugin_folder, line, warning):
    plugin_folder.write("lang/de.yml", "shim: {halted: Abgeschaltet}")
    catalog = plugin_folder.write("lang/de_at.yml", f"shim:\n  busy: Glei\n  {line}\n").load()
    assert list(map(str, catalog.diagnostics)) == [f"lang/de_at.yml:3: shim.{line[:6]}: {warning}"]
    assert said(catalog, "de_at", "halted", "busy") == ["Abgeschaltet", "Glei"]


def test_braces_that_stand_for_nothing_are_text(plugin_folder):
    catalog = plugin_folder.write("lang/en.yml", "shim: {halted: '{§6VF§r} {detail}'}").load()
    assert catalog.server_messages.text("shim.halted", detail="off") == "{§6VF§r} off"


def test_a_file_that_no_client_would_get_warns(plugin_folder):
    for name in ("german.yml", "de.yaml", "de.yml"):
        plugin_folder.write(f"lang/{name}", f"shim: {{busy: {name}}}")
    catalog = plugin_folder.load()
    assert list(map(str, catalog.diagnostics)) == [
        "lang/de.yaml:1: ignored, since lang/de.yml is for the same language; keep one",
        "lang/german.yml:1: ignored; name it by its language's code, like de.yml or pt_br.yml",
    ]
    assert said(catalog, "de_de", "busy") == ["de.yml"]


def test_the_servers_language_needs_a_file(plugin_folder):
    catalog = plugin_folder.write("config.yml", "\nlanguage: de_AT").load()
    assert list(map(str, catalog.diagnostics)) == [
        "config.yml:2: language: there is no lang/de_at.yml, so English is used"
    ]
    catalog = plugin_folder.write("lang/de.yml", "shim: {busy: Gleich}").load()
    assert (catalog.server_messages.text("shim.busy"), catalog.diagnostics) == ("Gleich", ())


def test_the_servers_language_is_a_code(plugin_folder):
    fault = plugin_folder.write("config.yml", "language: German").fault()
    assert fault.message == 'must be a language\'s code, like de or pt_br, not "German"'


def test_a_label_is_any_alias_and_translates_no_other_name(plugin_folder):
    catalog = plugin_folder.write("lang/de.yml", "labels: {No. 1 Boiler: Kessel, §cHull: Rumpf}").load()
    text = catalog.languages.of("de_de").text
    assert "Kessel" in text("fire.started", part="No. 1 Boiler")
    assert "Rumpf" in text("fire.started", part="§cHull")
    assert text("menu.title", vehicle="No. 1 Boiler") == "No. 1 Boiler"
