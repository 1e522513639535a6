package vehicleframework.testserver;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryDragEvent;

/**
 * The chest window that a player has open, with their own slots below it. A gesture raises its event, and moves items
 * as the game does unless that is cancelled. Each is true unless it was.
 */
public final class Window {
    private static final int HOTBAR = 9;

    private final ServerPlayer player;
    private final TestInventory chest;
    private final TestInventory own;
    TestItem cursor;

    Window(ServerPlayer player, TestInventory chest) {
        this.player = player;
        this.chest = chest;
        own = player.inventory;
    }

    public TestInventory chest() {
        return chest;
    }

    /** The window's number for a slot of the player's inventory, whose hotbar is 0 to 8. */
    public int ownSlot(int inventorySlot) {
        return chest.size() + Math.floorMod(inventorySlot - HOTBAR, TestInventory.STORAGE);
    }

    /** Shift-clicks the player's first stack of this material. */
    public boolean putIn(String material) {
        return shiftClick(ownSlot(firstOf(own, material)));
    }

    /** Shift-clicks the chest's first stack of this material. */
    public boolean takeOut(String material) {
        return shiftClick(firstOf(chest, material));
    }

    /** Picks a stack up, puts it down, or swaps it with the cursor's. */
    public boolean click(int slot) {
        return gesture(slot, ClickType.LEFT, -1, () -> pickOrPlace(slot, amount(get(slot)), amount(cursor)));
    }

    /** Picks half of a stack up, or puts one item down. */
    public boolean rightClick(int slot) {
        return gesture(slot, ClickType.RIGHT, -1, () -> pickOrPlace(slot, Math.ceilDiv(amount(get(slot)), 2), 1));
    }

    /** Moves a stack to the other inventory: onto stacks of its kind, and then into empty slots. */
    public boolean shiftClick(int slot) {
        return gesture(slot, ClickType.SHIFT_LEFT, -1, () -> {
            List<Integer> targets = slot < chest.size()
                    ? IntStream.range(chest.size(), slotCount()).boxed().toList().reversed()
                    : IntStream.range(0, chest.size()).boxed().toList();
            targets.stream().sorted(Comparator.comparing(target -> get(target) == null)).toList()
                    .forEach(target -> set(slot, pour(get(slot), target, amount(get(slot)))));
        });
    }

    /** From 0, so one less than its key. */
    public boolean swapWithHotbar(int slot, int hotbarSlot) {
        return gesture(slot, ClickType.NUMBER_KEY, hotbarSlot,
                () -> own.slots[hotbarSlot] = set(slot, own.slots[hotbarSlot]));
    }

    public boolean swapWithOffHand(int slot) {
        return gesture(slot, ClickType.SWAP_OFFHAND, -1, () -> own.offHand = set(slot, own.offHand));
    }

    /** The second click of a pair, which gathers the cursor's kind from every slot. */
    public boolean doubleClick(int slot) {
        return gesture(slot, ClickType.DOUBLE_CLICK, -1, () -> IntStream.range(0, slotCount())
                .filter(source -> cursor != null && get(source) != null && get(source).stacksWith(cursor))
                .forEach(source -> {
                    int moved = Math.min(amount(get(source)), cursor.getMaxStackSize() - amount(cursor));
                    cursor = resized(cursor, amount(cursor) + moved);
                    set(source, resized(get(source), amount(get(source)) - moved));
                }));
    }

    /** Shares the cursor's stack evenly among the slots. */
    public boolean drag(Integer... slots) {
        boolean allowed = player.server.events.raise(
                new InventoryDragEvent(chest, player, TestInventory.orAir(cursor), Set.of(slots)));
        int share = allowed ? amount(cursor) / slots.length : 0;
        List.of(slots).forEach(slot -> cursor = pour(cursor, slot, share));
        return allowed;
    }

    /** What is on the cursor goes back to the player. */
    void close() {
        chest.viewers.remove(player);
        if (cursor != null) {
            own.addItem(cursor).values().forEach(left -> player.world.dropItem(player.getLocation(), left));
            cursor = null;
        }
    }

    private boolean gesture(int slot, ClickType type, int hotbarSlot, Runnable effect) {
        if (player.screen.window != this) {
            throw new AssertionError(player.getName() + "'s window has closed");
        }
        boolean allowed = player.server.events.raise(new InventoryClickEvent(
                chest, player, slot, type, TestInventory.orAir(get(slot)), TestInventory.orAir(cursor), hotbarSlot));
        if (allowed) {
            effect.run();
        }
        return allowed;
    }

    private void pickOrPlace(int slot, int picked, int placed) {
        TestItem there = get(slot);
        if (cursor == null) {
            cursor = resized(there, picked);
            set(slot, resized(there, amount(there) - picked));
        } else if (there == null || there.stacksWith(cursor)) {
            cursor = pour(cursor, slot, placed);
        } else {
            cursor = set(slot, cursor);
        }
    }

    /** Returns what is left of the stack. As on a server, a stack that is already there grows in place. */
    private TestItem pour(TestItem stack, int slot, int most) {
        TestItem there = get(slot);
        if (stack == null || there != null && !there.stacksWith(stack)) {
            return stack;
        }
        int moved = Math.min(most, stack.getMaxStackSize() - amount(there));
        if (there == null) {
            set(slot, resized(stack, moved));
        } else {
            there.setAmount(amount(there) + moved);
        }
        return resized(stack, amount(stack) - moved);
    }

    private TestItem get(int slot) {
        return slot < chest.size() ? chest.slots[slot] : own.slots[inventorySlot(slot)];
    }

    /** Returns what was there. */
    private TestItem set(int slot, TestItem stack) {
        TestItem before = get(slot);
        if (slot < chest.size()) {
            chest.slots[slot] = stack;
        } else {
            own.slots[inventorySlot(slot)] = stack;
        }
        return before;
    }

    private int inventorySlot(int slot) {
        return (Objects.checkIndex(slot, slotCount()) - chest.size() + HOTBAR) % TestInventory.STORAGE;
    }

    private int slotCount() {
        return chest.size() + TestInventory.STORAGE;
    }

    private static int firstOf(TestInventory inventory, String material) {
        return inventory.items().entrySet().stream()
                .filter(entry -> entry.getValue().material().equals(material))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + material + " among " + inventory.items()))
                .getKey();
    }

    private static int amount(TestItem stack) {
        return stack == null ? 0 : stack.getAmount();
    }

    private static TestItem resized(TestItem stack, int amount) {
        return amount == 0 ? null : stack.copy(amount);
    }
}
