package vehicleframework.paper.items;

import java.io.IOException;
import java.util.Optional;
import java.util.logging.Logger;
import org.bukkit.inventory.ItemStack;
import vehicleframework.paper.base.Platform;

/** Converts between item stacks and the text that the core stores. Each failure is logged, with what it concerns. */
public record StackCodec(Platform platform, Logger log) {
    Optional<String> write(ItemStack stack) {
        try {
            return Optional.of(platform.write(stack));
        } catch (IOException | RuntimeException failure) {
            log.warning("This server cannot save " + stack + " as cargo: " + failure);
            return Optional.empty();
        }
    }

    Optional<ItemStack> read(String text) {
        try {
            ItemStack stack = platform.read(text);
            if (Items.isEmpty(stack)) {
                throw new IOException("it has no such item");
            }
            return Optional.of(stack);
        } catch (IOException | RuntimeException failure) {
            log.warning("This server cannot read a stack of cargo (" + failure + "). It is kept as it is: " + text);
            return Optional.empty();
        }
    }
}
