"""Loads a plugin folder in one pass, each kind of content before those that name it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from vehicleframework.content.ammunition import Ammunition
from vehicleframework.content.bone_axes import read_bone_axes
from vehicleframework.content.catalog import Catalog, Memory
from vehicleframework.content.config import Config
from vehicleframework.content.damage import VULNERABILITY
from vehicleframework.content.death import Death
from vehicleframework.content.diagnostics import Place, Report
from vehicleframework.content.engine_parts import EnginePart
from vehicleframework.content.figures import Kind
from vehicleframework.content.flans.categories import parse_categories, read_categories
from vehicleframework.content.flans.definitions import model_id, read_engine, read_vehicle
from vehicleframework.content.flans.inheritance import read_yaml_vehicle
from vehicleframework.content.flans.pack_shelf import beside, by_id, read_packs
from vehicleframework.content.flans.packs import Packs, find_packs
from vehicleframework.content.fuel import Fuel
from vehicleframework.content.languages import Languages, find_languages
from vehicleframework.content.messages import read_built_in, read_messages
from vehicleframework.content.model import Model
from vehicleframework.content.models import find_models, load_model
from vehicleframework.content.models.fitting import check_fit
from vehicleframework.content.parsing.document import Section, place_at
from vehicleframework.content.parsing.files import File, find_files
from vehicleframework.content.parsing.shelf import Entry, Shelf, read_entry, survivor
from vehicleframework.content.parsing.template import Reading, salvaged, validated
from vehicleframework.content.parsing.yaml_file import read_yaml
from vehicleframework.content.trains import Trains
from vehicleframework.content.vehicle import VehicleType
from vehicleframework.content.vocabulary import Vocabulary
from vehicleframework.content.weapons import Weapon

T = TypeVar("T")


def load_content(folder: Path, vocabulary: Vocabulary, previous: Catalog | None = None) -> Catalog:
    """Never raises for bad content. What is faulty keeps its last good version from `previous`."""
    return _Load(folder, vocabulary, previous.memory if previous else {}).catalog()


class _Load:
    def __init__(self, folder: Path, vocabulary: Vocabulary, last: Memory) -> None:
        self._folder = folder
        self._report = Report()
        self._reading = Reading(self._report, vocabulary, plugins_folder=folder / "..")
        self._last = dict(last)
        self._memory: dict[str, dict[str, Entry[Any]]] = {}

    def catalog(self) -> Catalog:
        reading = self._reading
        self._stock(reading.fuels, Fuel.read)
        self._stock(reading.ammunition, Ammunition.read)
        self._stock(reading.armor, partial(_read_template, VULNERABILITY.validate_python))
        self._stock(reading.roles, partial(_read_template, VULNERABILITY.validate_python))
        self._stock(reading.weapons, partial(_read_template, Weapon.model_validate))
        self._stock(reading.deaths, partial(_read_template, Death.model_validate))
        self._stock(reading.engines, EnginePart.read)
        for kind in Kind:
            read = partial(read_categories, kind, report=self._report)
            reading.categories[kind] = self._settings(
                f"categories/{kind}_categories.json", read, parse_categories
            )
        self._forget_vehicles_without_supplies()
        packs = find_packs(self._folder, self._report)
        self._stock_definitions(packs)
        config = self._settings("config.yml", lambda section: salvaged(Config, section, reading))
        return Catalog(
            vehicles=self._vehicles(),
            engines=reading.engines.values() | self._pack_engines(packs),
            fuels=reading.fuels.values(),
            ammunition=reading.ammunition.values(),
            models=self._models(),
            config=config,
            trains=self._settings("trains.yml", lambda section: salvaged(Trains, section, reading)),
            languages=self._languages(config.language),
            bone_axes=read_bone_axes(self._folder, self._report),
            diagnostics=self._report.diagnostics(),
            memory=self._memory,
        )

    def _stock(self, shelf: Shelf[T], read: Callable[[str, Section, Reading], T | None]) -> None:
        under, _, name = shelf.home.rpartition("/")
        shelf.stock(
            find_files(self._folder, under, name or "*", self._report),
            lambda id, section: read(id, section, self._reading),
            self._last.get(shelf.home, {}),
            self._report,
        )
        self._memory[shelf.home] = shelf.entries

    def _stock_definitions(self, packs: Packs) -> None:
        report, categories = self._report, self._reading.categories
        readers = {
            f"{kind}s": partial(read_vehicle, kind=kind, categories=categories[kind], report=report)
            for kind in Kind
        }
        entries = read_packs(packs, readers, self._last.get("packs/vehicles", {}), report)
        self._memory["packs/vehicles"] = entries
        shelf = self._reading.definitions
        shelf.entries = by_id(entries, lambda vehicle: vehicle.type.id, "vehicle", report)
        shelf.declared = set(shelf.entries)

    def _vehicles(self) -> dict[str, VehicleType]:
        """A definition gives way in silence to an heir with its id, and stays while that cannot load."""
        own, definitions = self._reading.vehicles, self._reading.definitions.entries
        heirs: set[str] = set()

        def read(id: str, section: Section, reading: Reading) -> VehicleType | None:
            if "definition" in section:
                heirs.add(id)
            return read_yaml_vehicle(id, section, reading)

        self._stock(own, read)
        loaded = own.values()
        waiting = {id: definitions[id].value for id in sorted((heirs & definitions.keys()) - loaded.keys())}
        replaced = {id for id, vehicle in loaded.items() if vehicle.definition == id}
        rest = {id: entry for id, entry in definitions.items() if id not in waiting and id not in replaced}
        packed = beside(own, rest, self._report) | waiting
        return {id: vehicle.type for id, vehicle in packed.items()} | loaded

    def _sketches(self) -> dict[str, Model]:
        """The last good version of a vehicle keeps the sketch of a definition that has gone."""
        named = {vehicle.definition for vehicle in self._reading.vehicles.values().values()}
        last = {id: entry for id, entry in self._last.get("packs/", {}).items() if id in named}
        entries = self._memory["packs/"] = last | self._reading.definitions.entries
        return {model_id(id): entry.value.model for id, entry in entries.items()}

    def _pack_engines(self, packs: Packs) -> dict[str, EnginePart]:
        readers = {"parts": partial(read_engine, report=self._report)}
        entries = read_packs(packs, readers, self._last.get("packs/parts", {}), self._report)
        self._memory["packs/parts"] = entries
        packed = by_id(entries, lambda engine: engine.id, "engine", self._report)
        return beside(self._reading.engines, packed, self._report)

    def _forget_vehicles_without_supplies(self) -> None:
        """A last good vehicle is no longer good once its fuel or ammunition has gone."""
        reading = self._reading

        def supplied(vehicle: VehicleType) -> bool:
            engines = (vehicle.components.engine, vehicle.components.geared_engine)
            fuels = {engine.fuel for engine in engines if engine and engine.fuel}
            rounds = {name for weapon in vehicle.weapons.values() for name in weapon.accepted_ammunition}
            return fuels <= set(reading.fuels.entries) and rounds <= set(reading.ammunition.entries)

        last = self._last.get(reading.vehicles.home, {})
        self._last[reading.vehicles.home] = {id: entry for id, entry in last.items() if supplied(entry.value)}

    def _settings(
        self,
        name: str,
        read: Callable[[Section], T],
        parse: Callable[[File, Report], Section | None] = read_yaml,
    ) -> T:
        """With no last good version, a faulty file gives what it can, and defaults fill the rest."""
        errors = self._report.errors_met
        files = find_files(self._folder, "", name, self._report, [Path(name).suffix.lower()])
        empty = Section((), Place(name))
        section = parse(files[0], self._report) if files else empty
        last: Entry[T] | None = self._last.get(name, {}).get(name)
        fresh = read_entry(partial(read, section or empty), section or empty, last, self._report)
        fresh = replace(fresh, whole=self._report.errors_met == errors)
        entry = survivor(None if section is None else fresh, last) or fresh
        self._memory[name] = {name: entry}
        return entry.value

    def _languages(self, servers: str) -> Languages:
        built_in, names = read_built_in(self._report), find_languages(self._folder, self._report)
        read = partial(read_messages, built_in=built_in, report=self._report)
        languages = Languages.layered(
            built_in, {code: self._settings(name, read) for code, name in names.items()}
        )
        if not languages.has(servers):
            place = place_at(self._memory["config.yml"]["config.yml"].source, "language")
            self._report.warn(place, f"there is no lang/{servers}.yml, so English is used")
        return languages

    def _models(self) -> dict[str, Model]:
        vehicles = self._reading.vehicles.entries.values()
        wanted = {skin.model for entry in vehicles for skin in entry.value.skins.values()}
        files = find_models(self._folder, wanted, self._report)
        entries = self._memory["models/"] = {}
        for name, file in files.items():
            model = load_model(file, self._report)
            fresh = Entry(model, Section((), Place(file.name))) if model else None
            if entry := survivor(fresh, self._last.get("models/", {}).get(name)):
                entries[name] = entry
        models = {name: entry.value for name, entry in entries.items()} | self._sketches()
        for vehicle in vehicles:
            check_fit(vehicle.value, vehicle.source, models, files, self._report)
        return models


def _read_template(validate: Callable[..., T], id: str, section: Section, reading: Reading) -> T | None:
    """A template is checked by itself, so its faults show even while no vehicle uses it."""
    if "template" in section:
        reading.report.error(
            place_at(section, "template"), "a template cannot use another; copy its keys here"
        )
        return None
    return validated(validate, section, reading)
