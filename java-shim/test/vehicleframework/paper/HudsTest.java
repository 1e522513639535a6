package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.bukkit.scoreboard.Criteria;
import org.bukkit.scoreboard.DisplaySlot;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.Team;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vehicleframework.bridge.Order;
import vehicleframework.paper.ui.Huds;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.Version;

class HudsTest extends ShimFixture {
    private Scoreboard main;

    @BeforeEach
    void findTheMainBoard() {
        main = steve.scoreboards().getMainScoreboard();
    }

    @Test
    void aSidebarGrowsShrinksAndGoes() {
        order(hud("§aHull", "", "", "Fuel"));
        assertEquals(new Screen.Sidebar("Jeep", List.of("§aHull", "", "", "Fuel"), false), sidebar());
        assertEquals(List.of(), steve.screen().bossBars());

        order(new Order.Hud(steve.id(), "Wreck", List.of("Fire"), ""));
        assertEquals(new Screen.Sidebar("Wreck", List.of("Fire"), false), sidebar());

        List<String> many = IntStream.range(0, 20).mapToObj(Integer::toString).toList();
        order(hud(many.toArray(String[]::new)));
        assertEquals(many.subList(0, 15), sidebar().lines());

        order(hud());
        assertSame(main, steve.entity().getScoreboard());
    }

    @Test
    void onlyTheLineThatChangedIsSent() {
        order(hud("Hull", "Fuel 9", "Speed"));
        Map<String, Integer> calls = server.calls().during(() -> order(hud("Hull", "Fuel 8", "Speed")));
        calls.keySet().removeIf(method -> method.startsWith("get"));

        assertEquals(Map.of("setPrefix", 1), calls);
    }

    @Test
    void spigotKeepsItsNumbers() {
        startOn(Version.SPIGOT_1_21_4);
        order(hud("Hull"));

        assertEquals(new Screen.Sidebar("Jeep", List.of("Hull"), true), sidebar());
    }

    @ParameterizedTest
    @EnumSource
    void aMainBoardThatShowsAnythingIsKept(DisplaySlot slot) {
        display(main, slot);
        order(hud("Hull"));
        order(hud("Fuel"));

        assertBarOver(main, "Jeep: Fuel");
        order(hud());
        assertEquals(List.of(), steve.screen().bossBars());
    }

    @Test
    void evenAnEmptyBoardOfAnotherPluginIsKept() {
        Scoreboard theirs = steve.scoreboards().getNewScoreboard();
        steve.entity().setScoreboard(theirs);
        order(hud("Hull"));

        assertBarOver(theirs, "Jeep: Hull");
    }

    @Test
    void aTeamThatAppearsOnTheMainBoardGetsItBack() {
        order(hud("Hull"));
        main.registerNewTeam("red");
        server.tick(Huds.TICKS_BETWEEN_LOOKS);

        assertBarOver(main, "Jeep: Hull");
    }

    @Test
    void aBoardThatIsSetLaterIsNeverReplaced() {
        order(hud("Hull"));
        Scoreboard theirs = steve.scoreboards().getNewScoreboard();
        steve.entity().setScoreboard(theirs);
        server.tick(Huds.TICKS_BETWEEN_LOOKS);
        assertBarOver(theirs, "Jeep: Hull");

        order(hud());
        assertSame(theirs, steve.entity().getScoreboard());
    }

    @Test
    void aPluginThatTakesOverOurBoardKeepsIt() {
        order(hud("Hull"));
        Scoreboard shared = steve.entity().getScoreboard();
        shared.getObjective(DisplaySlot.SIDEBAR).unregister();
        List.copyOf(shared.getTeams()).forEach(Team::unregister);
        display(shared, DisplaySlot.SIDEBAR);
        order(hud("Fuel"));
        assertBarOver(shared, "Jeep: Fuel");

        order(hud());
        assertEquals("Theirs", sidebar().title());
    }

    @Test
    void aTeamThatIsAddedToOurBoardOutlastsTheSidebar() {
        order(hud("Hull"));
        Team theirs = steve.entity().getScoreboard().registerNewTeam("ranks");
        order(hud());

        assertEquals(Optional.empty(), steve.screen().sidebar());
        assertEquals(Set.of(theirs), steve.entity().getScoreboard().getTeams());
    }

    @Test
    void aNewEpochAQuitAndAShutdownEachRemoveIt() {
        order(hud("Hull"));
        core.beginEpoch();
        server.tick();
        assertSame(main, steve.entity().getScoreboard());

        Team team = main.registerNewTeam("red");
        order(hud("Hull"));
        assertBarOver(main, "Jeep: Hull");
        steve.quit();
        assertEquals(List.of(), steve.screen().bossBars());

        team.unregister();
        server.join("Steve");
        order(hud("Hull"));
        assertTrue(sidebar().contains("Hull"));
        server.disablePlugin();
        assertSame(main, steve.entity().getScoreboard());
    }

    private Order hud(String... lines) {
        return new Order.Hud(steve.id(), "Jeep", List.of(lines), "Jeep: " + String.join(" ", lines));
    }

    private Screen.Sidebar sidebar() {
        return steve.screen().sidebar().orElseThrow();
    }

    private void assertBarOver(Scoreboard board, String summary) {
        assertSame(board, steve.entity().getScoreboard());
        assertEquals(List.of(summary), steve.screen().bossBars());
    }

    private static void display(Scoreboard board, DisplaySlot slot) {
        board.registerNewObjective("theirs", Criteria.DUMMY, "Theirs").setDisplaySlot(slot);
    }
}
