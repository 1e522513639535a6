from pyquaternion import Quaternion

from vehicleframework.physics.solid.deck import deck_cubes


def test_a_full_jeep_with_its_deck_is_at_most_40_entities(world):
    jeep = world.engine.game.blueprint("jeep")
    cubes = deck_cubes(jeep.model, jeep.seats, (0, 64, 0), tuple(Quaternion(axis=(0, 1, 0), degrees=30)))
    assert 1 + len(jeep.blocks) + len(jeep.hitboxes) + len(jeep.seats) + 2 * len(cubes) <= 40


def test_a_jeep_steers_its_front_wheels_into_a_left_turn(world, alex, jeep):
    alex.board(jeep).hold("W A", seconds=2)
    game = world.engine.game
    front, back = (
        game.poser.turn_of(game.fleet.get(jeep.uuid).handle, bone) for bone in ("left_tyre", "back_axle")
    )
    assert Quaternion(front).rotate((1, 0, 0))[2] < -0.1
    assert Quaternion(back).rotate((1, 0, 0))[0] > 0.999
    assert back != (1, 0, 0, 0)


def test_model_engine_is_offered_a_model_that_the_core_cannot_read(world, alex, folder, edit):
    (folder / "models/odd.bbmodel").write_text("<lz>compressed")
    edit("model: jeep ", "model: odd ")
    alex.type("/vf reload")
    drawn = world.shim.bodies[world.spawn("jeep").uuid].model
    assert drawn.names == ("odd",)
    assert "body" in drawn.bones
