name: VehicleFramework
version: '${version}'
main: vehicleframework.paper.VehicleFrameworkPlugin
api-version: '1.21.4'
description: Vehicles with real physics, on a vanilla client.

commands:
  vf:
    description: Spawn, fuel and manage vehicles.
  vehiclephysics:
    description: Report on the physics of the vehicle that you ride.

permissions:
  vf.admin:
    description: Every command, and every vehicle whoever owns it.
    default: op
  vehicleframework.spawn:
    description: /vf spawn, /vf kill and /vf fuel.
    default: op
  vehicleframework.physics:
    description: /vehiclephysics.
    default: op
