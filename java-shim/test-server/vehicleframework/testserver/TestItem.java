package vehicleframework.testserver;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.bukkit.Material;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataContainer;

/** An item stack. As on a server, its meta is handed out and taken in as a copy, and air has none. */
public final class TestItem extends ItemStack implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int STACK = 64;

    private final transient Material type;
    private transient int amount;
    private transient Meta meta = new Meta();
    private transient Map<Enchantment, Integer> enchantments = Map.of();

    /** All that a server writes of a stack. */
    record Saved(String material, int amount, String name, List<String> lore, Map<String, Object> tags)
            implements Serializable {
        TestItem restore() {
            TestItem item = new TestItem(Materials.named(material), amount);
            item.meta.name = name;
            item.meta.lore = lore;
            item.meta.tags.values().putAll(tags);
            return item;
        }

        private Object readResolve() {
            return restore();
        }
    }

    TestItem(Material type, int amount) {
        this.type = type;
        this.amount = amount;
    }

    public static TestItem of(String material, int amount) {
        return new TestItem(Materials.named(material), amount);
    }

    /** A copy, as from an anvil. */
    public TestItem named(String name) {
        TestItem copy = clone();
        copy.meta.name = name;
        return copy;
    }

    /** A copy with this enchantment alone. */
    public TestItem enchanted(Enchantment enchantment, int level) {
        TestItem copy = clone();
        copy.enchantments = Map.of(enchantment, level);
        return copy;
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

    /** Null unless it has been set. */
    public Integer modelData() {
        return meta.modelData;
    }

    boolean stacksWith(TestItem other) {
        return material().equals(other.material()) && Objects.equals(name(), other.name())
                && lore().equals(other.lore()) && meta.tags.equals(other.meta.tags)
                && Objects.equals(modelData(), other.modelData());
    }

    TestItem copy(int newAmount) {
        TestItem copy = new TestItem(type, newAmount);
        copy.meta = meta.copy();
        copy.enchantments = enchantments;
        return copy;
    }

    Saved saved() {
        return new Saved(material(), amount, meta.name, new ArrayList<>(meta.lore), new TreeMap<>(meta.tags.values()));
    }

    private Object writeReplace() {
        return saved();
    }

    @Override
    public TestItem clone() {
        return copy(amount);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TestItem item && amount == item.amount && stacksWith(item);
    }

    @Override
    public boolean isSimilar(ItemStack other) {
        return other instanceof TestItem item && stacksWith(item);
    }

    @Override
    public int hashCode() {
        return Objects.hash(material(), amount);
    }

    @Override
    public String toString() {
        return amount + " " + material();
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
    public int getEnchantmentLevel(Enchantment enchantment) {
        return enchantments.getOrDefault(enchantment, 0);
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
        private Integer modelData;
        private List<String> lore = List.of();

        Meta copy() {
            Meta copy = new Meta();
            copy.tags.values().putAll(tags.values());
            copy.name = name;
            copy.modelData = modelData;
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
        public void setCustomModelData(Integer data) {
            modelData = data;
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
