package vehicleframework.mockbukkit;

import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.block.data.BlockData;
import org.bukkit.inventory.ItemFactory;
import org.bukkit.inventory.ItemStack;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.inventory.ItemFactoryMock;

/** MockBukkit's server, with items by name. Each {@code Filled} class adds only what MockBukkit does not implement. */
@SuppressWarnings("unchecked") // A method that it inherits returns a raw type.
final class FilledServer extends ServerMock {
    private final ItemFactory items = new ItemFactoryMock() {
        @Override
        public ItemStack createItemStack(String name) {
            return new ItemStack(Objects.requireNonNull(Material.matchMaterial(name), name));
        }
    };

    @Override
    public ItemFactory getItemFactory() {
        return items;
    }

    /** MockBukkit's light block has no level. */
    @Override
    public BlockData createBlockData(String data) {
        return super.createBlockData(data.replace("light[level=15]", "light"));
    }
}
