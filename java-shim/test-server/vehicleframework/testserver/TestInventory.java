package vehicleframework.testserver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.bukkit.entity.HumanEntity;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;

/** A chest window, or a player's own slots. */
public final class TestInventory implements PlayerInventory, InventoryView {
    /** A player's own slots, without armor and the off hand. */
    static final int STORAGE = 36;
    private static final int OFF_HAND = 40;

    final List<HumanEntity> viewers = new ArrayList<>();
    final TestItem[] slots;
    private final String title;
    private final boolean worn;
    int selected;
    TestItem offHand;

    /** A player's own. */
    TestInventory() {
        this(STORAGE, "", true);
    }

    TestInventory(int size, String title) {
        this(size, title, false);
    }

    private TestInventory(int size, String title, boolean worn) {
        slots = new TestItem[size];
        this.title = title;
        this.worn = worn;
    }

    public int size() {
        return slots.length;
    }

    public String title() {
        return title;
    }

    /** The filled slots, in order. */
    public Map<Integer, TestItem> items() {
        Map<Integer, TestItem> items = new TreeMap<>();
        IntStream.range(0, slots.length)
                .filter(slot -> slots[slot] != null)
                .forEach(slot -> items.put(slot, slots[slot]));
        return items;
    }

    public int count(String material) {
        return items().values().stream()
                .filter(item -> item.material().equals(material))
                .mapToInt(TestItem::getAmount)
                .sum();
    }

    @Override
    public void setItem(int slot, ItemStack stack) {
        TestItem kept = stack == null || stack.getItemMeta() == null ? null : ((TestItem) stack).clone();
        if (worn && slot == OFF_HAND) {
            offHand = kept;
        } else {
            slots[slot] = kept;
        }
    }

    @Override
    public ItemStack getItem(int slot) {
        return getContents()[slot];
    }

    @Override
    public List<HumanEntity> getViewers() {
        return viewers;
    }

    @Override
    public void clear() {
        Arrays.fill(slots, null);
    }

    @Override
    public HashMap<Integer, ItemStack> addItem(ItemStack... stacks) {
        HashMap<Integer, ItemStack> leftOver = new HashMap<>();
        for (int index = 0; index < stacks.length; index++) {
            TestItem stack = (TestItem) stacks[index];
            int left = add(stack);
            if (left > 0) {
                leftOver.put(index, stack.copy(left));
            }
        }
        return leftOver;
    }

    @Override
    public ItemStack getItemInMainHand() {
        return orAir(slots[selected]);
    }

    @Override
    public ItemStack getItemInOffHand() {
        return orAir(offHand);
    }

    @Override
    public ItemStack[] getContents() {
        if (!worn) {
            return slots.clone();
        }
        ItemStack[] withArmorAndOffHand = Arrays.copyOf(slots, OFF_HAND + 1);
        withArmorAndOffHand[OFF_HAND] = offHand;
        return withArmorAndOffHand;
    }

    @Override
    public int getHeldItemSlot() {
        return selected;
    }

    @Override
    public void setHeldItemSlot(int slot) {
        selected = Objects.checkIndex(slot, 9);
    }

    @Override
    public void setItemInMainHand(ItemStack stack) {
        setItem(selected, stack);
    }

    int roomFor(TestItem stack) {
        return Arrays.stream(slots)
                .filter(there -> there == null || there.stacksWith(stack))
                .mapToInt(there -> stack.getMaxStackSize() - (there == null ? 0 : there.getAmount()))
                .sum();
    }

    void copyFrom(TestInventory other) {
        IntStream.range(0, slots.length).forEach(slot -> setItem(slot, other.slots[slot]));
        offHand = other.offHand == null ? null : other.offHand.clone();
        selected = other.selected;
    }

    static TestItem orAir(TestItem item) {
        return item == null ? new TestItem(Materials.named("air"), 0) : item;
    }

    private int add(TestItem stack) {
        int left = stack.getAmount();
        for (int slot = 0; slot < slots.length && left > 0; slot++) {
            if (slots[slot] == null || slots[slot].stacksWith(stack)) {
                int there = slots[slot] == null ? 0 : slots[slot].getAmount();
                int moved = Math.min(left, stack.getMaxStackSize() - there);
                slots[slot] = stack.copy(there + moved);
                left -= moved;
            }
        }
        return left;
    }
}
