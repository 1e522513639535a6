package vehicleframework.testserver;

import java.util.Set;
import org.bukkit.Input;

record HeldKeys(Set<Key> keys) implements Input {
    @Override
    public boolean isForward() {
        return keys.contains(Key.W);
    }

    @Override
    public boolean isLeft() {
        return keys.contains(Key.A);
    }

    @Override
    public boolean isBackward() {
        return keys.contains(Key.S);
    }

    @Override
    public boolean isRight() {
        return keys.contains(Key.D);
    }

    @Override
    public boolean isJump() {
        return keys.contains(Key.SPACE);
    }

    @Override
    public boolean isSneak() {
        return keys.contains(Key.SHIFT);
    }

    @Override
    public boolean isSprint() {
        return keys.contains(Key.SPRINT);
    }
}
