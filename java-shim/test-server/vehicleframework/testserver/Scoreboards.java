package vehicleframework.testserver;

import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.ScoreboardManager;

record Scoreboards(BukkitServer server, TestScoreboard getMainScoreboard) implements ScoreboardManager {
    Scoreboards(BukkitServer server) {
        this(server, new TestScoreboard(server));
    }

    @Override
    public Scoreboard getNewScoreboard() {
        return server.calls.count("getNewScoreboard", new TestScoreboard(server));
    }
}
