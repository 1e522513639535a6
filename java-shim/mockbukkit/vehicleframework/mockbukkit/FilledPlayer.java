package vehicleframework.mockbukkit;

import org.bukkit.Input;
import org.bukkit.Location;
import org.bukkit.event.player.PlayerInputEvent;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** MockBukkit's player, with keys and an action bar. */
final class FilledPlayer extends PlayerMock {
    record Keys(boolean isForward, boolean isBackward, boolean isLeft, boolean isRight, boolean isJump,
            boolean isSneak, boolean isSprint) implements Input {
        static final Keys NONE = new Keys(false, false, false, false, false, false, false);
        static final Keys FORWARD = new Keys(true, false, false, false, false, false, false);
        static final Keys JUMP = new Keys(false, false, false, false, true, false, false);
        static final Keys SNEAK = new Keys(false, false, false, false, false, true, false);
    }

    String readout = "";
    private Input held = Keys.NONE;

    FilledPlayer(ServerMock server, String name) {
        super(server, name);
    }

    void hold(Keys keys) {
        new PlayerInputEvent(this, keys).callEvent();
        held = keys;
    }

    @Override
    public Input getCurrentInput() {
        return held;
    }

    @Override
    public void sendActionBar(String text) {
        readout = text;
    }

    @Override
    public void saveData() {
    }

    @Override
    public boolean isVisibleByDefault() {
        return true;
    }

    @Override
    public void playSound(Location location, String sound, float volume, float pitch) {
    }
}
