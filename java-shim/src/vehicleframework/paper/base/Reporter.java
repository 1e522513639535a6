package vehicleframework.paper.base;

import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.ShimMessages;

/** The way from the server's events to the core. */
public final class Reporter {
    private final Core core;
    private final ShimMessages messages;

    public Reporter(Core core, ShimMessages messages) {
        this.core = core;
        this.messages = messages;
    }

    public boolean isCoreRunning() {
        return core.status().equals(Core.Status.RUNNING);
    }

    public void report(Event event) {
        core.report(event);
    }

    /** Passes on what {@code sender} asks for, or tells them why it cannot be done now. */
    public void ask(CommandSender sender, Event.Action action) {
        Core.Status status = core.status();
        if (!status.equals(Core.Status.RUNNING)) {
            sender.sendMessage(messages.text(localeOf(sender), status));
        } else if (!core.report(action)) {
            sender.sendMessage(messages.text(localeOf(sender), "busy"));
        }
    }

    private static String localeOf(CommandSender sender) {
        return sender instanceof Player player ? player.getLocale() : ShimMessages.CONSOLE;
    }
}
