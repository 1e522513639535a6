"""Small vehicles that are written for a test, on one plain model."""

import yaml

from vehicleframework.protocol.values import Item

MODEL = """
bones:
  body: [0, 0, 0]
  nose: [0, 0, 1]
  driver: [0, 1, 1]
  mate: [0, 1, 0]
  bench: [0, 1, -1]
  crate: [0.5, 1, -1.5]
  lamp: [0, 1.5, 2]
  lamp_aim: [0, 1.5, 3]
  hitch: [0, 0, -5]
  shafts: [0, 0.5, 2]
  shaft_tip: {at: [0, 0.5, 3], parent: shafts}
  left_horse: [0.7, 0, 4]
  right_horse: [-0.7, 0, 4]
  turret: [0, 2, 0]
  gun: {at: [0, 2.5, 0], parent: turret}
  muzzle: {at: [0, 2.5, 1.5], parent: gun}
  muzzle_aim: {at: [0, 2.5, 2.5], parent: gun}
boxes:
  - {block: oak_planks, from: [-1, 0, -2], to: [1, 0.8, 2]}
  - {block: oak_log, from: [-0.1, 0.5, 2], to: [0.1, 0.6, 3], bone: shafts}
  - {block: iron_block, from: [-0.1, 2.4, 0], to: [0.1, 2.6, 1.5], bone: gun}
body: {from: [-1, 0, -2], to: [1, 2, 2]}
animations:
  wag: {loop: true, bones: {shafts: {rotation: {0: [0, 0, 0], 10: [0, 90, 0]}}}}
"""
KEYS = {
    "W": "THROTTLE_UP",
    "S": "THROTTLE_DOWN",
    "A": "TURN_LEFT",
    "D": "TURN_RIGHT",
    "SHIFT": "SEAT_SELECTION",
}
WAGON = {
    "name": "Wagon",
    "model": "plain",
    "skins": {"plain": {"model": "plank"}},
    "behaviour": {"rotator": "body", "vector": "body.nose"},
    "states": {"ground": {"terrain-follow": True, "keybinds": KEYS}},
    "components": {
        "hull": {"health": 100, "damage-chance": 1, "repair-time": 20},
        "engine": {"health": 50, "damage-chance": 1, "max": 100, "min": -50, "speed": 0.5, "turn-rate": 0.5},
    },
    "seats": ["captain(driver)", "mechanic(mate)", "passenger(bench)"],
    "death": {"explode": {"duration": 40}, "sink": {"duration": 60}},
}
REPAIR_TOOL, SKIN_TOOL, DESTROY_TOOL = Item("iron_shovel"), Item("bucket"), Item("stone_axe")


def overlaid(base, changes):
    """Sections merge, and None removes a key."""
    merged = dict(base)
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            merged[key] = overlaid(base[key], value)
        elif value is None:
            del merged[key]
        else:
            merged[key] = value
    return merged


def dashed(keywords):
    return {key.replace("_", "-"): value for key, value in keywords.items()}


class Yard:
    def __init__(self, world, folder, admin):
        self.world, self.folder, self.admin = world, folder, admin
        (folder / "models/plank.yml").write_text(MODEL, encoding="utf-8")

    def define(self, type_id="wagon", **changes):
        self.write(f"vehicles/{type_id}.yml", {type_id: overlaid(WAGON, dashed(changes))})

    def write(self, file, content):
        (self.folder / file).write_text(yaml.safe_dump(content, sort_keys=False), encoding="utf-8")
        self.admin.type("/vf reload")
        assert not self.world.backstage.catalog.errors

    def configure(self, **settings):
        self.write("config.yml", dashed(settings))

    def build(self, type_id="wagon", at=(0, 64, 0), yaw=0, **changes):
        self.define(type_id, **changes)
        return self.spawn(type_id, at, yaw)

    def spawn(self, type_id="wagon", at=(0, 64, 0), yaw=0):
        """It is the admin's."""
        vehicle = self.world.spawn(type_id, at, yaw)
        self.admin.type("/vf takeover")
        hand, self.admin.avatar.hand = self.admin.avatar.hand, None
        self.admin.click(vehicle, ticks=4).avatar.hand = hand
        return vehicle

    def stored(self, vehicle):
        """Its row, once all that is under way has been written."""
        self.world.tick(4)
        return next((row for row in self.world.backstage._store.records() if row.uuid == vehicle.uuid), None)

    def lost(self, vehicle):
        return self.stored(vehicle).state.damage

    def record(self):
        """From now on, every order is added to the list that this returns."""
        self.world.shim.recording = []
        return self.world.shim.recording


def among(orders, kind):
    return [order for order in orders if isinstance(order, kind)]
