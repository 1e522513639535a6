"""A manned weapon's row in the arrays: its turret, and the joints that it turns and stands on."""

from vehicleframework.game.posing.joint_table import NO_ROW
from vehicleframework.game.posing.skeleton import Rig
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.weapons.guns import Gun
from vehicleframework.physics.gunnery.turrets import Turret
from vehicleframework.physics.gunnery.vectors import column
from vehicleframework.physics.table import Column, Flag

EYES_OVER_HIPS = 1.02


class Post(Turret):
    """A joint is a row of the poser's table. Points are in the vehicle frame, at rest."""

    hinge_joints = Column(2)
    body_turn = Column(3)
    head_turn = Column(3)
    """The axes of the hinges, as their own bones have them."""
    one_bone = Flag()
    """Both hinges are on the same bone."""
    shared = Flag()
    """A weapon at another seat has one of its hinges too."""
    turns_box = Flag()
    """Its body's angle is that of the vehicle's turret box."""
    footing_joint = Column()
    seat_joint = Column()
    seat_at_rest = Column(3)
    bore_joints = Column(2)
    bore_start = Column(3)
    bore_end = Column(3)
    """Two points of its first barrel, in the order in which a shot passes them."""
    muzzle_is_end = Flag()
    watched = Column()
    """0 until its line of fire has been surveyed."""

    def fit(self, vehicle: Vehicle, rig: Rig, gun: Gun) -> None:
        """Fills a table of one row."""
        blueprint, mount, seat = vehicle.blueprint, gun.mount, gun.weapon.seat
        self.hinge_joints = column((rig.joint_row(mount.body.bone), rig.joint_row(mount.head.bone)))
        self.body_turn, self.head_turn = column(mount.body.own_axis), column(mount.head.own_axis)
        self.one_bone = mount.body.bone is not None and mount.body.bone == mount.head.bone
        others = (other for other in blueprint.guns.values() if other.weapon.seat != seat)
        self.shared = any(other.mount.turns_with(mount) for other in others)
        self.turns_box = blueprint.turret is not None and gun.hinges[0] == blueprint.turret_hinge
        self.footing_joint = rig.carrier_row(mount.footing) if mount.cursor_range else NO_ROW
        self.seat_joint, self.seat_at_rest = rig.carrier_row(seat), column(blueprint.seat_offset(seat))
        self.seat, self.eye_height = self.seat_at_rest, EYES_OVER_HIPS
        barrel = mount.muzzles[0]
        start, end = (barrel.align, barrel.base) if barrel.backward else (barrel.base, barrel.align)
        self.bore_joints = column((rig.carrier_row(start.bone), rig.carrier_row(end.bone)))
        self.bore_start, self.bore_end = column(start.position), column(end.position)
        self.muzzle_is_end = barrel.backward
