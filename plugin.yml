name: VehicleFramework
version: '${version}'
main: vehicleframework.paper.VehicleFrameworkPlugin
api-version: '1.21.4'
description: Vehicles with real physics, on a vanilla client.
softdepend: [ModelEngine]

commands:
  vf:
    description: Spawn, hand out, fuel and manage vehicles.
  vehiclephysics:
    description: Report on the physics of the vehicle that you ride or hold.

permissions:
  vf.admin:
    description: Every command, including /vf health and /vf reload, and every vehicle whoever owns it.
    default: op
  vehicleframework.spawn:
    description: /vf spawn, /vf give, /vf kill, /vf fuel, /vf engine, /vf ammo and /vf tools.
    default: op
  vehicleframework.unlimited:
    description: Own more vehicles than max-vehicles-per-player.
    default: op
  vehicleframework.physics:
    description: /vehiclephysics.
    default: op
