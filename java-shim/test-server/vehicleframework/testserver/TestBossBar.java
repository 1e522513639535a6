package vehicleframework.testserver;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.boss.BossBar;
import org.bukkit.entity.Player;

final class TestBossBar implements BossBar {
    String title;
    private final Calls calls;
    private final List<Screen> screens = new ArrayList<>();

    TestBossBar(Calls calls, String title) {
        this.calls = calls;
        this.title = title;
    }

    @Override
    public void setTitle(String text) {
        title = calls.count("setTitle", text);
    }

    @Override
    public void addPlayer(Player player) {
        Screen screen = calls.count("addPlayer", ((ServerPlayer) player).screen);
        screens.add(screen);
        screen.bars.add(this);
    }

    @Override
    public void removeAll() {
        calls.count("removeAll", screens).forEach(screen -> screen.bars.remove(this));
        screens.clear();
    }
}
