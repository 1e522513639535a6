package vehicleframework.testserver;

import com.google.gson.Gson;
import java.nio.charset.StandardCharsets;
import org.bukkit.inventory.ItemStack;

/** Paper's way of writing a stack, which Spigot lacks. */
record ItemBytes(BukkitServer server) implements ItemStack.Codec {
    private static final Gson GSON = new Gson();
    private static final int LARGEST_STACK = 99;

    @Override
    public byte[] write(ItemStack stack) {
        server.countPaperOnly("serializeAsBytes");
        if (stack.getItemMeta() == null || stack.getAmount() > LARGEST_STACK) {
            throw new IllegalArgumentException(stack + " cannot be serialized");
        }
        return GSON.toJson(((TestItem) stack).saved()).getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public ItemStack read(byte[] bytes) {
        server.countPaperOnly("deserializeBytes");
        return GSON.fromJson(new String(bytes, StandardCharsets.UTF_8), TestItem.Saved.class).restore();
    }
}
