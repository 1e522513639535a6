package vehicleframework.testserver;

import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.plugin.java.JavaPlugin;

/** Another plugin with no commands, for {@link Plugins#install}. */
public abstract class MockPlugin extends JavaPlugin {
    @Override
    public void onEnable() {
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] arguments) {
        return false;
    }
}
