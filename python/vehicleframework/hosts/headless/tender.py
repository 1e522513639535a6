"""Takes an item from a container as the Java shim does. A stack is a count and a material: `64 coal`."""

from vehicleframework.hosts.headless.cargo import Cargo
from vehicleframework.protocol.cargo import CargoChanged
from vehicleframework.protocol.events import Event
from vehicleframework.protocol.tender import CargoTaken, TakeCargo


def take(cargo: Cargo, order: TakeCargo) -> list[Event]:
    address = order.vehicle, order.container
    stacks, wanted = cargo.held.get(address, order.stacks), order.item.tag or order.item.material
    slot = next((slot for slot, stack in sorted(stacks.items()) if stack.endswith(f" {wanted}")), None)
    if slot is None:
        return [CargoTaken(*address, order.taker, None)]
    left = int(stacks[slot].split()[0]) - 1
    after = f"{left} {wanted}" if left else None
    if address not in cargo.held:
        return [CargoTaken(*address, order.taker, slot, stacks[slot], after)]
    del stacks[slot]
    stacks |= {slot: after} if after else {}
    return [CargoTaken(*address, order.taker, slot), CargoChanged(*address, dict(stacks))]
