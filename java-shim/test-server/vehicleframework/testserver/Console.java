package vehicleframework.testserver;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.command.ConsoleCommandSender;

public final class Console implements ConsoleCommandSender {
    private final BukkitServer server;
    private final List<String> lines = new ArrayList<>();

    Console(BukkitServer server) {
        this.server = server;
    }

    public void type(String line) {
        server.dispatch(this, line);
    }

    public List<String> lines() {
        return List.copyOf(lines);
    }

    @Override
    public String getName() {
        return "CONSOLE";
    }

    @Override
    public void sendMessage(String message) {
        lines.add(server.calls.count("sendMessage", message));
    }

    @Override
    public boolean hasPermission(String name) {
        return true;
    }
}
