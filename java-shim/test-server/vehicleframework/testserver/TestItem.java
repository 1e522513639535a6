package vehicleframework.testserver;

import java.util.List;
import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataContainer;

/** An item stack. As on a server, its meta is handed out and taken in as a copy, and air has none. */
public final class TestItem extends ItemStack {
    private static final int STACK = 64;

    private final Material type;
    private int amount;
    private Meta meta = new Meta();

    TestItem(Material type, int amount) {
        this.type = type;
        this.amount = amount;
    }

    public String material() {
        return type.getKey().getKey();
    }

    /** Null unless it has been named. */
    public String name() {
        return meta.name;
    }

    public List<String> lore() {
        return meta.lore;
    }

    boolean stacksWith(TestItem other) {
        return material().equals(other.material()) && Objects.equals(name(), other.name())
                && lore().equals(other.lore()) && meta.tags.equals(other.meta.tags);
    }

    TestItem copy(int newAmount) {
        TestItem copy = new TestItem(type, newAmount);
        copy.meta = meta.copy();
        return copy;
    }

    @Override
    public Material getType() {
        return type;
    }

    @Override
    public int getAmount() {
        return amount;
    }

    @Override
    public void setAmount(int newAmount) {
        amount = newAmount;
    }

    @Override
    public int getMaxStackSize() {
        return material().endsWith("_bucket") ? 1 : STACK;
    }

    @Override
    public ItemMeta getItemMeta() {
        return material().equals("air") || amount <= 0 ? null : meta.copy();
    }

    @Override
    public boolean setItemMeta(ItemMeta changed) {
        meta = ((Meta) changed).copy();
        return true;
    }

    private static final class Meta implements ItemMeta {
        private final Tags tags = new Tags();
        private String name;
        private List<String> lore = List.of();

        Meta copy() {
            Meta copy = new Meta();
            copy.tags.values().putAll(tags.values());
            copy.name = name;
            copy.lore = lore;
            return copy;
        }

        @Override
        public PersistentDataContainer getPersistentDataContainer() {
            return tags;
        }

        @Override
        public boolean hasDisplayName() {
            return name != null;
        }

        @Override
        public String getDisplayName() {
            return Objects.requireNonNullElse(name, "");
        }

        @Override
        public void setDisplayName(String text) {
            name = text;
        }

        @Override
        public boolean hasLore() {
            return !lore.isEmpty();
        }

        @Override
        public List<String> getLore() {
            return hasLore() ? lore : null;
        }

        @Override
        public void setLore(List<String> lines) {
            lore = List.copyOf(lines);
        }
    }
}
