"""What a shot does where it ends."""

from vehicleframework.game import senses
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.harm import blasts
from vehicleframework.game.harm.asking import ask_to_hit, ask_to_ignite
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.weapons import shots, targets
from vehicleframework.physics.gunnery.blast import Blast
from vehicleframework.physics.gunnery.impacts import Impact, Struck, Why
from vehicleframework.physics.gunnery.rounds import RoundKind
from vehicleframework.protocol.gunnery import SpreadCloud
from vehicleframework.protocol.harm import HarmCreature
from vehicleframework.protocol.values import Place


def strike(game: Game, impact: Impact, creatures: list[str]) -> None:
    shot, round_ = impact.shot, impact.shot.round
    place = Place(shots.end(game, shot).world, impact.position)
    shots.track(game, impact.released, place)
    if impact.why is Why.LOST or not game.survey.has_world(place.world):
        return
    target = (
        game.fleet.by_handle(impact.struck.handle) if impact.struck and impact.why is Why.VEHICLE else None
    )
    victim = creatures[impact.struck.index] if impact.struck and impact.why is Why.CREATURE else None
    if round_.kind is RoundKind.FRAGMENT:
        if target:
            ask_to_ignite(game, target, shot.shooter)
        return
    if impact.why is not Why.RANGE or impact.bursts:
        senses.play(game, place, round_.written.hit_sfx.values())
        senses.spray(game, place, impact.normal, round_.written.hit_vfx.values())
    if target and impact.struck:
        _hit_vehicle(game, impact, impact.struck, target)
    elif round_.damage and victim and not impact.bursts:
        game.outbox.order(HarmCreature(victim, round_.damage, "projectile", shot.shooter, blasts.NO_PUSH))
    if impact.bursts:
        splinters = round_.written.penetration_mm is not None
        cause = blasts.Cause(round_.damage_type, shot.shooter, splinters, victim, incendiary=round_.fire)
        blasts.set_off(game, place, Blast.of(impact), cause, spared=target)
    elif round_.fire and impact.armed and game.catalog.config.block_damage:
        blasts.set_alight(game, place, Blast.of(impact), shot.shooter)
    for potion in round_.potions if impact.armed else ():
        radius, ticks = max(1.5, round_.radius / 2), potion.cloud_s * SECOND
        effect = potion.effect, potion.amplifier, potion.effect_s * SECOND
        game.outbox.order(SpreadCloud(place, shot.shooter, radius, ticks, potion.colour, *effect))


def _hit_vehicle(game: Game, impact: Impact, struck: Struck, target: Vehicle) -> None:
    round_, shooter, parts = impact.shot.round, impact.shot.shooter, None
    if verdict := targets.verdict_on(game, target, impact, struck):
        if not verdict.pierced:
            if shooter and game.is_ready(target, f"bounce {shooter}", SECOND):
                game.tell(shooter, "weapons.bounced", millimetres=round(verdict.effective_mm))
            return
        parts = [verdict.part or target.blueprint.hull]
    server_cause = "entity_explosion" if impact.bursts else "projectile"
    ask_to_hit(
        game, target, round_.damage, round_.damage_type, shooter, server_cause=server_cause, parts=parts
    )
