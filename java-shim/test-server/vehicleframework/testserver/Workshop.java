package vehicleframework.testserver;

import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.entity.HumanEntity;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.inventory.BrewingStandFuelEvent;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.inventory.CraftingInventory;
import org.bukkit.inventory.ItemStack;

/** The recipes and machines that use items up. Each method is true if the item would be used. */
public record Workshop(TestWorld world) {
    private static final class Grid implements CraftingInventory {
        private final TestInventory slots;
        private ItemStack result = new TestItem(Materials.named("stone"), 1);

        Grid(TestInventory slots) {
            this.slots = slots;
        }

        @Override
        public ItemStack[] getMatrix() {
            return slots.getContents();
        }

        @Override
        public void setResult(ItemStack stack) {
            result = stack;
        }

        @Override
        public void setItem(int slot, ItemStack stack) {
            slots.setItem(slot, stack);
        }

        @Override
        public ItemStack getItem(int slot) {
            return getContents()[slot];
        }

        @Override
        public List<HumanEntity> getViewers() {
            return slots.getViewers();
        }

        @Override
        public void clear() {
            slots.clear();
        }

        @Override
        public HashMap<Integer, ItemStack> addItem(ItemStack... stacks) {
            return slots.addItem(stacks);
        }

        @Override
        public ItemStack[] getContents() {
            return Stream.concat(Stream.of(result), Stream.of(getMatrix())).toArray(ItemStack[]::new);
        }
    }

    public boolean craftsByHand(ItemStack ingredient) {
        Grid grid = new Grid(gridWith(ingredient));
        world.server.events.raise(new PrepareItemCraftEvent(grid));
        return grid.result != null;
    }

    public boolean craftsByMachine(ItemStack ingredient) {
        TestBlock crafter = build("crafter");
        world.containers.put(crafter, gridWith(ingredient));
        return world.server.events.raise(new CrafterCraftEvent(crafter));
    }

    /** {@code machine} is a dispenser or a dropper. */
    public boolean ejects(String machine, ItemStack item) {
        return world.server.events.raise(new BlockDispenseEvent(build(machine), item));
    }

    public boolean burns(ItemStack fuel) {
        return world.server.events.raise(new FurnaceBurnEvent(build("furnace"), fuel));
    }

    public boolean brewsWith(ItemStack fuel) {
        return world.server.events.raise(new BrewingStandFuelEvent(build("brewing_stand"), fuel));
    }

    private TestBlock build(String machine) {
        TestBlock block = new TestBlock(world, 0, ChunkBlocks.SURFACE - 1, 0);
        block.set(Materials.blockState(machine));
        return block;
    }

    private static TestInventory gridWith(ItemStack ingredient) {
        TestInventory grid = new TestInventory(9, "");
        grid.setItem(4, ingredient);
        return grid;
    }
}
