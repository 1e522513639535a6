package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Place;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.Version;

class MessengerTest extends ShimFixture {
    @Test
    void textReachesAPlayerOrTheConsoleAndAnAbsentPlayerIsSkipped() {
        String hex = "§x§f§f§8§8§0§0Orange";
        order(new Order.Tell(steve.id(), hex), new Order.Tell(null, "Reloaded"), new Order.Tell(JEEP, "Nobody"));

        assertEquals(List.of(hex), steve.screen().chat());
        assertEquals(List.of("Reloaded"), server.console().lines());
    }

    @ParameterizedTest
    @EnumSource(Version.class)
    void theActionBarIsShownAndCleared(Version version) {
        startOn(version);
        order(new Order.ActionBar(steve.id(), "§e50 km/h"));
        assertTrue(steve.screen().actionBar().endsWith("§e50 km/h"));

        order(new Order.ActionBar(steve.id(), ""));
        assertTrue(Screen.plain(steve.screen().actionBar()).isBlank());
    }

    @Test
    void soundsPlayByKeyAndAMalformedKeyWarnsOnce() {
        order(sound("mypack:engine.start"), sound("ENGINE START"), sound("ENGINE START"));

        assertEquals(List.of("mypack:engine.start"), steve.screen().sounds());
        assertEquals(1, server.log().warnings().size());
    }

    @Test
    void aSubtitleAndASoundReachOnlyTheirPlayer() {
        Screen others = server.join("Alex").screen();
        order(new Order.Subtitle(steve.id(), "Reloading", 20), new Order.Subtitle(JEEP, "Nobody", 20),
                new Order.PlaySound(new Place("world", PARKED.position(), 0), "click", 1, 1, steve.id()),
                new Order.PlaySound(new Place("world", PARKED.position(), 0), "clack", 1, 1, JEEP));

        assertEquals(List.of("Reloading", ""), List.of(steve.screen().subtitle(), others.subtitle()));
        assertEquals(List.of(List.of("click"), List.of()), List.of(steve.screen().sounds(), others.sounds()));
    }

    private static Order sound(String key) {
        return new Order.PlaySound(new Place("world", PARKED.position(), 0), key, 1, 1, null);
    }
}
