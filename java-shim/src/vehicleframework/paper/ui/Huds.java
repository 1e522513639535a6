package vehicleframework.paper.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerQuitEvent;
import vehicleframework.bridge.Order;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Platform;

/** Each player's HUD: a sidebar, or a boss bar from the moment that the sidebar cannot be had. */
public final class Huds {
    /** No event tells that a scoreboard has changed. */
    public static final int TICKS_BETWEEN_LOOKS = 10;

    private final Server server;
    private final Platform platform;
    private final Map<UUID, Hud> shown = new LinkedHashMap<>();
    private long ticks;
    private long mainLookTick = -1;
    private boolean mainBoardBlank;

    private final class Hud {
        private final Player player;
        private Sidebar sidebar;
        private BossBar bar;
        private Order.Hud content;
        private long nextLookTick;

        Hud(Player player, Order.Hud first) {
            this.player = player;
            sidebar = Sidebar.claim(player, server.getScoreboardManager(), platform, first.title());
        }

        void show(Order.Hud order) {
            if (sidebar != null && !(sidebar.isWhole() && isMainBoardBlank())) {
                sidebar.remove();
                sidebar = null;
            }
            if (sidebar != null) {
                sidebar.show(order.title(), order.lines());
            } else if (bar == null) {
                bar = server.createBossBar(order.summary(), BarColor.WHITE, BarStyle.SOLID);
                bar.addPlayer(player);
            } else if (!order.summary().equals(content.summary())) {
                bar.setTitle(order.summary());
            }
            content = order;
            nextLookTick = ticks + TICKS_BETWEEN_LOOKS;
        }

        void remove() {
            Optional.ofNullable(sidebar).ifPresent(Sidebar::remove);
            Optional.ofNullable(bar).ifPresent(BossBar::removeAll);
        }
    }

    public Huds(Server server, Platform platform, Listeners listeners) {
        this.server = server;
        this.platform = platform;
        listeners.observe(PlayerQuitEvent.class, quit -> remove(quit.getPlayer().getUniqueId()));
    }

    public void show(Order.Hud order) {
        Player player = server.getPlayer(order.player());
        if (player == null || order.lines().isEmpty()) {
            remove(order.player());
        } else {
            shown.computeIfAbsent(order.player(), first -> new Hud(player, order)).show(order);
        }
    }

    public void tick() {
        for (Hud hud : shown.values()) {
            if (ticks >= hud.nextLookTick) {
                hud.show(hud.content);
            }
        }
        ticks++;
    }

    public void removeAll() {
        List.copyOf(shown.keySet()).forEach(this::remove);
    }

    /** Looks once in a tick, however many ask. */
    private boolean isMainBoardBlank() {
        if (mainLookTick != ticks) {
            mainLookTick = ticks;
            mainBoardBlank = Sidebar.isBlank(server.getScoreboardManager().getMainScoreboard());
        }
        return mainBoardBlank;
    }

    private void remove(UUID player) {
        Optional.ofNullable(shown.remove(player)).ifPresent(Hud::remove);
    }
}
