package vehicleframework.paper.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.entity.Player;
import org.bukkit.scoreboard.Criteria;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Objective;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.ScoreboardManager;
import org.bukkit.scoreboard.Team;
import vehicleframework.paper.base.Platform;

/**
 * A player's own scoreboard, in place of a main one that shows nothing. Each line is the prefix of a team whose one
 * entry is invisible, so that a line changes without ever leaving the screen.
 */
final class Sidebar {
    private static final int MOST_LINES = 15;
    private static final String NAME = "vehicleframework";
    private static final List<String> TEAMS = IntStream.range(0, MOST_LINES).mapToObj(line -> NAME + line).toList();

    private final Player player;
    private final Scoreboard main;
    private final Scoreboard board;
    private final Objective objective;
    private final List<String> lines = new ArrayList<>();
    private String title;

    private Sidebar(Player player, ScoreboardManager boards, Platform platform, String title) {
        this.player = player;
        this.title = title;
        main = boards.getMainScoreboard();
        board = boards.getNewScoreboard();
        objective = board.registerNewObjective(NAME, Criteria.DUMMY, title);
        platform.hideScores(objective);
        objective.setDisplaySlot(DisplaySlot.SIDEBAR);
        player.setScoreboard(board);
    }

    /** Null if it would hide something, or replace a board that another plugin has set. */
    static Sidebar claim(Player player, ScoreboardManager boards, Platform platform, String title) {
        Scoreboard current = player.getScoreboard();
        return current.equals(boards.getMainScoreboard()) && isBlank(current)
                ? new Sidebar(player, boards, platform, title)
                : null;
    }

    /** False once another plugin has taken its place. */
    boolean isWhole() {
        return board.equals(player.getScoreboard()) && objective.equals(board.getObjective(DisplaySlot.SIDEBAR))
                && IntStream.range(0, lines.size()).allMatch(line -> team(line) != null);
    }

    void show(String newTitle, List<String> newLines) {
        if (!newTitle.equals(title)) {
            title = newTitle;
            objective.setDisplayName(title);
        }
        int count = Math.min(newLines.size(), MOST_LINES);
        for (int line = 0; line < count; line++) {
            if (line == lines.size()) {
                append(newLines.get(line));
            } else if (!newLines.get(line).equals(lines.set(line, newLines.get(line)))) {
                team(line).setPrefix(lines.get(line));
            }
        }
        truncate(count);
    }

    /** The player keeps the board if another plugin has put something of its own on it. */
    void remove() {
        if (board.getObjective(NAME) != null) {
            objective.unregister();
        }
        truncate(0);
        if (board.equals(player.getScoreboard()) && isBlank(board)) {
            player.setScoreboard(main);
        }
    }

    private void append(String text) {
        int line = lines.size();
        Team team = board.registerNewTeam(TEAMS.get(line));
        team.setPrefix(text);
        team.addEntry(entry(line));
        objective.getScore(entry(line)).setScore(MOST_LINES - line);
        lines.add(text);
    }

    private void truncate(int count) {
        while (lines.size() > count) {
            lines.removeLast();
            board.resetScores(entry(lines.size()));
            Optional.ofNullable(team(lines.size())).ifPresent(Team::unregister);
        }
    }

    private Team team(int line) {
        return board.getTeam(TEAMS.get(line));
    }

    /** Codes alone, and more of them than another plugin's sidebar would use, since it may share the board. */
    private static String entry(int line) {
        return "§r§" + Integer.toHexString(line) + "§o§r";
    }

    static boolean isBlank(Scoreboard board) {
        return board.getTeams().isEmpty()
                && Stream.of(DisplaySlot.values()).allMatch(slot -> board.getObjective(slot) == null);
    }
}
