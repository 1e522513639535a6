package vehicleframework.paper.stage;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.bukkit.Input;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerInputEvent;
import vehicleframework.bridge.Event;

/** A player's input as the bits of the protocol's {@code Key}. */
public final class Keys {
    private static final List<Predicate<Input>> BY_BIT = List.of(Input::isForward, Input::isLeft, Input::isBackward,
            Input::isRight, Input::isJump, Input::isSneak, Input::isSprint);

    private Keys() {
    }

    public static Event.KeysChanged heldBy(Player player) {
        return new Event.KeysChanged(player.getUniqueId(), bits(player.getCurrentInput()), 0);
    }

    /** While the event lasts, the player's current input is still the earlier one. */
    public static Event.KeysChanged changedBy(PlayerInputEvent event) {
        Player player = event.getPlayer();
        int held = bits(event.getInput());
        return new Event.KeysChanged(player.getUniqueId(), held, held & ~bits(player.getCurrentInput()));
    }

    private static int bits(Input input) {
        return IntStream.range(0, BY_BIT.size()).filter(bit -> BY_BIT.get(bit).test(input)).map(bit -> 1 << bit).sum();
    }
}
