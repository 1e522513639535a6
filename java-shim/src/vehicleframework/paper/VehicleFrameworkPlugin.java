package vehicleframework.paper;

import java.time.Duration;
import java.util.List;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.plugin.java.JavaPlugin;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.PythonCore;

/** The entry point that plugin.yml names. */
public class VehicleFrameworkPlugin extends JavaPlugin {
    private static final Duration PATIENCE_FOR_LAST_SAVE = Duration.ofSeconds(10);
    private static final Duration PATIENCE_FOR_LAST_ORDERS = Duration.ofSeconds(2);

    private Core core;
    private Shim shim;

    @Override
    public void onEnable() {
        core = startCore();
        shim = new Shim(this, core);
        getServer().getScheduler().runTaskTimer(this, shim::tick, 1, 1);
    }

    /** A server also calls this when {@link #onEnable} has failed half-way. */
    @Override
    public void onDisable() {
        try {
            if (shim != null) {
                core.awaitRestart(shim, PATIENCE_FOR_LAST_SAVE);
                core.settle(shim, PATIENCE_FOR_LAST_ORDERS);
                shim.close();
            }
        } finally {
            if (core != null) {
                core.stop(PATIENCE_FOR_LAST_SAVE);
            }
        }
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] arguments) {
        shim.commands().forward(sender, command.getName(), List.of(arguments));
        return true;
    }

    @Override
    public List<String> onTabComplete(CommandSender sender, Command command, String label, String[] arguments) {
        return shim.commands().complete(sender, command.getName(), List.of(arguments));
    }

    public Core core() {
        return core;
    }

    protected Core startCore() {
        return PythonCore.start(getDataFolder().toPath(), getFile().toPath(), getLogger());
    }
}
