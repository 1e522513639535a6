package vehicleframework.testserver;

import io.papermc.paper.scoreboard.numbers.NumberFormat;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.bukkit.scoreboard.Criteria;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Objective;
import org.bukkit.scoreboard.Score;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.Team;

/** A scoreboard. As on a server, an objective or a team that has been unregistered refuses every call. */
final class TestScoreboard implements Scoreboard {
    private static final int SIDEBAR_LINES = 15;

    private final BukkitServer server;
    private final Map<String, Goal> objectives = new HashMap<>();
    private final Map<DisplaySlot, Goal> displayed = new HashMap<>();
    private final Map<String, Side> teams = new HashMap<>();

    private final class Goal implements Objective {
        private final Map<String, Integer> scores = new TreeMap<>();
        private String title;
        private boolean showsNumbers = true;

        @Override
        public void setDisplayName(String displayName) {
            change("setDisplayName", objectives.containsValue(this));
            title = displayName;
        }

        @Override
        public void setDisplaySlot(DisplaySlot slot) {
            change("setDisplaySlot", objectives.containsValue(this));
            displayed.values().remove(this);
            displayed.put(slot, this);
        }

        @Override
        public Score getScore(String entry) {
            return score -> {
                change("setScore", objectives.containsValue(this));
                scores.put(entry, score);
            };
        }

        @Override
        public void numberFormat(NumberFormat format) {
            server.countPaperOnly("numberFormat");
            showsNumbers = false;
        }

        @Override
        public void unregister() {
            change("unregister", objectives.values().remove(this));
            displayed.values().remove(this);
        }
    }

    private final class Side implements Team {
        private final Set<String> entries = new HashSet<>();
        private String prefix = "";

        @Override
        public void setPrefix(String text) {
            change("setPrefix", teams.containsValue(this));
            prefix = text;
        }

        @Override
        public void addEntry(String entry) {
            change("addEntry", teams.containsValue(this));
            teams.values().forEach(team -> team.entries.remove(entry));
            entries.add(entry);
        }

        @Override
        public void unregister() {
            change("unregister", teams.values().remove(this));
        }
    }

    TestScoreboard(BukkitServer server) {
        this.server = server;
    }

    Optional<Screen.Sidebar> sidebar() {
        return Optional.ofNullable(displayed.get(DisplaySlot.SIDEBAR)).map(goal -> new Screen.Sidebar(goal.title,
                goal.scores.keySet().stream()
                        .sorted(Comparator.comparing(entry -> -goal.scores.get(entry)))
                        .limit(SIDEBAR_LINES)
                        .map(this::line)
                        .toList(),
                goal.showsNumbers));
    }

    /** Codes at the end of a line show nothing. */
    private String line(String entry) {
        return teams.values().stream().filter(team -> team.entries.contains(entry)).map(team -> team.prefix)
                .findAny().orElse("") + entry.replaceAll("(§.)+$", "");
    }

    private void change(String method, boolean registered) {
        server.calls.count(method);
        if (!registered) {
            throw new IllegalStateException(method + " was called on an unregistered part of a scoreboard");
        }
    }

    private static <T> T register(Map<String, T> known, String name, T part) {
        if (known.putIfAbsent(name, part) != null) {
            throw new IllegalArgumentException(name + " is already in use");
        }
        return part;
    }

    @Override
    public Objective registerNewObjective(String name, Criteria criteria, String displayName) {
        Goal goal = register(objectives, server.calls.count("registerNewObjective", name), new Goal());
        goal.title = displayName;
        return goal;
    }

    @Override
    public Objective getObjective(String name) {
        return server.calls.count("getObjective", objectives.get(name));
    }

    @Override
    public Objective getObjective(DisplaySlot slot) {
        return server.calls.count("getObjective", displayed.get(slot));
    }

    @Override
    public void resetScores(String entry) {
        server.calls.count("resetScores");
        objectives.values().forEach(goal -> goal.scores.remove(entry));
    }

    @Override
    public Team registerNewTeam(String name) {
        return register(teams, server.calls.count("registerNewTeam", name), new Side());
    }

    @Override
    public Team getTeam(String name) {
        return server.calls.count("getTeam", teams.get(name));
    }

    @Override
    public Set<Team> getTeams() {
        return server.calls.count("getTeams", Set.copyOf(teams.values()));
    }
}
