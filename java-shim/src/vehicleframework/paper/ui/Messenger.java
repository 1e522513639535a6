package vehicleframework.paper.ui;

import java.util.HashSet;
import java.util.Set;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import vehicleframework.bridge.Order;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.base.Platform;

/** Chat, the action bar, subtitles and sounds. */
public final class Messenger {
    private static final Pattern SOUND_KEY = Pattern.compile("([a-z0-9_.-]+:)?[a-z0-9_./-]+");

    private final Server server;
    private final Platform platform;
    private final Logger log;
    private final Set<String> malformedSounds = new HashSet<>();

    public Messenger(Server server, Platform platform, Logger log) {
        this.server = server;
        this.platform = platform;
        this.log = log;
    }

    public void tell(Order.Tell order) {
        CommandSender listener = order.player() == null ? server.getConsoleSender() : server.getPlayer(order.player());
        if (listener != null) {
            listener.sendMessage(order.text());
        }
    }

    public void actionBar(Order.ActionBar order) {
        Player player = server.getPlayer(order.player());
        if (player != null) {
            platform.showActionBar(player, order.text());
        }
    }

    /** A client shows a subtitle only under a title, so that is a blank one. */
    public void subtitle(Order.Subtitle order) {
        Player player = server.getPlayer(order.player());
        if (player != null) {
            player.sendTitle(" ", order.text(), 0, order.ticks(), 0);
        }
    }

    public void play(Order.PlaySound order) {
        if (!SOUND_KEY.matcher(order.sound()).matches()) {
            if (malformedSounds.add(order.sound())) {
                log.warning("\"" + order.sound() + "\" is not played: a sound's key looks like block.anvil.land.");
            }
            return;
        }
        World world = server.getWorld(order.place().world());
        if (world == null) {
            return;
        }
        Location location = Places.location(world, order.place().position());
        if (order.listener() == null) {
            world.playSound(location, order.sound(), order.volume(), order.pitch());
        } else if (server.getPlayer(order.listener()) instanceof Player listener && listener.getWorld() == world) {
            listener.playSound(location, order.sound(), order.volume(), order.pitch());
        }
    }
}
