package vehicleframework.paper.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import vehicleframework.bridge.Event;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.base.Tables;
import vehicleframework.paper.items.Items;

/** Forwards commands to the core, and completes them from its table. */
public final class Commands {
    private final Items items;
    private final Reporter reporter;
    private final Tables tables;

    public Commands(Items items, Reporter reporter, Tables tables) {
        this.items = items;
        this.reporter = reporter;
        this.tables = tables;
    }

    public void forward(CommandSender sender, String command, List<String> arguments) {
        List<String> permissions = tables.permissionsOf(sender);
        reporter.ask(sender, sender instanceof Player player
                ? new Event.CommandTyped(player.getUniqueId(), command, arguments, permissions,
                        Places.place(player.getLocation()), items.heldBy(player))
                : new Event.CommandTyped(null, command, arguments, permissions, null, List.of()));
    }

    /** The last argument is the one being typed. */
    public List<String> complete(CommandSender sender, String command, List<String> arguments) {
        if (arguments.isEmpty()) {
            return List.of();
        }
        List<String> words = lowerCase(Stream.concat(Stream.of(command), arguments.stream()).toList());
        List<String> finished = words.subList(0, arguments.size());
        return tables.completions().stream()
                .filter(row -> lowerCase(row.words()).equals(finished))
                .filter(row -> row.permissions().isEmpty()
                        || row.permissions().stream().anyMatch(sender::hasPermission))
                .flatMap(row -> row.options().stream())
                .filter(option -> option.toLowerCase(Locale.ROOT).startsWith(words.getLast()))
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new)); // Other plugins may edit the list.
    }

    private static List<String> lowerCase(List<String> words) {
        return words.stream().map(word -> word.toLowerCase(Locale.ROOT)).toList();
    }
}
