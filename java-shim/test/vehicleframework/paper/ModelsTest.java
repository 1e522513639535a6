package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.testserver.MockModel;
import vehicleframework.testserver.MockModelEngine;

class ModelsTest extends ShimFixture {
    private static final Order.Show SHOW = new Order.Show(JEEP, HANDLE, "world", PARKED, List.of(HULL), List.of(),
            List.of(), new Order.EngineModel(List.of("missing", "cannon"), List.of("turret")));

    private MockModelEngine engine;

    @BeforeEach
    void install() {
        engine = MockModelEngine.install(world, MockModelEngine.Convention.INFERRED);
    }

    @Test
    void aModelThatIsImportedLateReplacesTheDisplays() throws IOException {
        order(SHOW);
        server.tick(40);
        assertEquals(List.of(), core.heard(Event.BodyLost.class));
        assertEquals(1, server.log().warnings().size());
        importCannon();
        server.tick(20);
        assertEquals(List.of(new Event.BodyLost(JEEP)), core.heard(Event.BodyLost.class));
        order(SHOW);
        assertEquals(List.of("hull", "turret"), core.heard(Event.ModelAttached.class).getFirst().bones().stream()
                .filter(bone -> bone.handle() != null).map(Event.ModelBone::name).toList());
    }

    @Test
    void aModelThatIsShownAgainIsKeptAndLetsGoOfWhatItPlayedAndFroze() throws IOException {
        MockModel model = showCannon();
        order(new Order.AnimateModel(JEEP, "blow", true));
        order(new Order.FreezeBone(JEEP, "fan", true));
        order(new Order.FreezeBone(JEEP, "turret", true));
        assertEquals(Set.of("Blow"), model.playing());
        assertTrue(model.isFrozen("fan"));
        assertFalse(model.isFrozen("turret"));
        order(SHOW);
        assertEquals(List.of(model), engine.models());
        assertEquals(Set.of(), model.playing());
        assertFalse(model.isFrozen("fan"));
    }

    @Test
    void aCallThatFailsLaterLosesTheBodyWhichIsThenDrawnWithDisplays() throws IOException {
        showCannon();
        engine.failOn("playAnimation");
        order(new Order.AnimateModel(JEEP, "blow", true));
        server.tick(20);
        assertEquals(List.of(new Event.BodyLost(JEEP)), core.heard(Event.BodyLost.class));
        order(SHOW);
        assertEquals(List.of(new Event.Shown(JEEP)), core.heard(Event.Shown.class));
        assertTrue(engine.isEmpty());
        assertEquals(1, server.log().warnings().size());
    }

    @Test
    void noModelOutlastsThePlugin() throws IOException {
        showCannon();
        server.disablePlugin();
        assertTrue(engine.isEmpty());
    }

    private MockModel showCannon() throws IOException {
        importCannon();
        order(SHOW);
        return engine.models().getFirst();
    }

    private void importCannon() throws IOException {
        Path project = Path.of("java-shim/test/vehicleframework/stories/cannon.bbmodel");
        engine.importModel("cannon", Files.readString(project));
    }
}
