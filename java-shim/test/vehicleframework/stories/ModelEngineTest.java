package vehicleframework.stories;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import vehicleframework.testserver.MockModel;
import vehicleframework.testserver.MockModelEngine;
import vehicleframework.testserver.MockModelEngine.Convention;
import vehicleframework.testserver.MockModelEngine.Turning;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.TestDisplay;
import vehicleframework.testserver.TestEntity;
import vehicleframework.testserver.TestParticle;
import vehicleframework.testserver.Version;

class ModelEngineTest extends Story {
    private static final Path BBMODEL = Path.of("java-shim/test/vehicleframework/stories/cannon.bbmodel");
    private static final double CENTIMETRE = 0.01;
    private static final String CANNON = """
            cannon:
              name: Cannon
              model: plain
              skins: {plain: {model: cannon}}
              behaviour: {rotator: hull}
              states:
                ground:
                  terrain-follow: true
                  ground-probes: [left, front, back]
                  animations: {default: [blow]}
              components: {hull: {health: 100}}
              seats: [gunner(gunner)]
              weapons:
                gun:
                  seat: gunner
                  body-bone: turret
                  head-bone: barrel
                  bones: [muzzle.aim]
                  aim-mode: cursor
                  aim-vector: muzzle.aim
                  turn-rate: 3
                  accepted-ammunition: [cannonball]
                  reload-time: 0
                  data: {particles: {flash: {particle: end_rod, amount: 1}}}
                  keybinds: {LEFT_CLICK: WEAPON_SHOOT, RIGHT_CLICK: WEAPON_RELOAD}
            """;

    private MockModelEngine engine;

    @Test
    void theMuzzleAgreesInTheCoreAndBothRenderersOnceTheDoctorHasCorrectedTheAxes() throws IOException {
        startWith(new Convention(true, Turning.BEFORE_REST));
        List<String> report = doctor();
        assertSays("Axes corrected, saved in modelengine-axes.json", report);
        assertSays("(x right, z backward, before-rest)", report);
        assertSays("doctor: no problems", report);
        assertTrue(files.read("modelengine-axes.json").contains("before-rest"));
        assertTrue(engine.isEmpty());

        Car cannon = spawn(steve, "cannon");
        server.await(() -> !engine.models().isEmpty());
        Point middle = cannon.position();
        int x = (int) Math.floor(middle.x() + 0.875);
        world.fill(x, 64, (int) middle.z() - 3, x + 1, 64, (int) middle.z() + 3, "stone_slab");
        assertEquals(List.of(), cannon.parts(TestDisplay.class).stream().filter(TestDisplay::isVisible).toList());
        type(steve, "/vf ammo cannonball");
        board(steve, cannon, "gunner");
        steve.look(70, -15);
        steve.rightClickAir();
        server.tick(3 * SECOND);

        MockModel model = engine.models().getFirst();
        assertTrue(model.placeOf("left").y() > model.placeOf("front").y() + 0.1, "The hull is not rolled");
        assertTrue(model.placeOf("muzzle").x() < model.placeOf("turret").x() - 2, "The turret is not turned");
        assertTrue(model.isAlwaysSeenWithin(128) && !engine.wouldSaveAny());
        steve.leftClick();
        server.await(() -> !flashes().isEmpty());
        Point inTheCore = flashes().getFirst();
        assertAt(inTheCore, model.placeOf("muzzle"), CENTIMETRE);
        assertTheShellFliesNoseFirst();

        engine.importModel("cannon", Files.readString(BBMODEL));
        server.await(() -> engine.models().stream().anyMatch(it -> it != model && it.isAlwaysSeenWithin(128)));
        assertEquals(1, engine.models().size());
        assertAt(inTheCore, engine.models().getFirst().placeOf("muzzle"), CENTIMETRE);
        assertEquals(Set.of("Blow"), engine.models().getFirst().playing());

        engine.failOn("setManualAnimator");
        engine.importModel("cannon", Files.readString(BBMODEL));
        server.await(() -> cannon.parts(TestDisplay.class).stream().anyMatch(TestDisplay::isVisible));
        server.tick(2 * SECOND);
        TestDisplay brake = Collections.max(
                cannon.parts(TestDisplay.class).stream().filter(TestDisplay::isVisible).toList(),
                Comparator.comparing(box -> box.drawnAt(0.5f, 0.5f, 0.5f).y()));
        assertAt(inTheCore, brake.drawnAt(0.5f, 0.5f, 0.5f), CENTIMETRE);
        assertTrue(engine.isEmpty() && steve.seat().isPresent());
        assertEquals(1, warningsOfModelEngine(), server.log().warnings()::toString);
    }

    @Test
    void withoutModelEngineTheDoctorReportsToTheConsoleAndLeavesNothing() throws IOException {
        prepare(Version.PAPER_1_21_4);
        server.withoutSetPos().start().awaitCore();
        addCannon();
        List<String> report = doctor();
        assertSays("doctor: 1 problem", report);
        assertSays("PROBLEM Seats: moved by teleport", report);
        assertSays("ModelEngine: not running", report);
        assertSays("Display renderer: 4 bones agree within 0.00 cm", report);
        assertSays("; 1 in ticks", report);
        assertSays("Storage: read in", report);
        for (String secret : List.of("Steve", folder.toString(), "/home/", "127.0.0.1")) {
            assertFalse(report.toString().contains(secret), secret);
        }
        assertTrue(world.entities(TestEntity.class).stream().allMatch(entity -> entity.tag("vehicle") == null));

        spawn(steve, "cannon");
        server.tick(2 * SECOND);
        assertEquals(2, world.entities(TestDisplay.class).stream().filter(TestDisplay::isVisible).count());
        assertEquals(1, warningsOfModelEngine());
    }

    /** Ammunition that has the cannon itself for its model. */
    private void assertTheShellFliesNoseFirst() {
        server.tick(3);
        MockModel shell = engine.models().getLast();
        assertEquals(Set.of("Blow"), shell.playing());
        Point before = shell.placeOf("muzzle");
        server.tick();
        Point now = shell.placeOf("muzzle");
        double share = 1 / before.distanceTo(now);
        assertAt(now.plus((now.x() - before.x()) * share, (now.y() - before.y()) * share,
                (now.z() - before.z()) * share), shell.placeOf("aim"), 0.1);
        server.await(() -> engine.models().size() == 1);
    }

    private void startWith(Convention convention) throws IOException {
        prepare(Version.PAPER_1_21_4);
        engine = MockModelEngine.install(world, convention);
        engine.importModel("cannon", Files.readString(BBMODEL));
        server.start().awaitCore();
        addCannon();
    }

    private void addCannon() throws IOException {
        files.write("../ModelEngine/blueprints/cannon.bbmodel", Files.readString(BBMODEL));
        files.write("vehicles/cannon.yml", CANNON);
        files.edit("ammunition/cannonball.yml", "type: item,", "type: meg, model: cannon, animation: Blow,");
        List<String> answer = type(steve, "/vf reload");
        assertFalse(answer.toString().contains("cannon.yml"), answer::toString);
    }

    private List<String> doctor() {
        server.console().type("/vf doctor");
        server.await(() -> server.console().lines().toString().contains("doctor:"));
        return server.console().lines().stream().map(Screen::plain).toList();
    }

    private List<Point> flashes() {
        return world.bodyOf(steve).particles().stream()
                .filter(particle -> particle.name().equals("end_rod")).map(TestParticle::position).toList();
    }

    private long warningsOfModelEngine() {
        return server.log().warnings().stream().filter(warning -> warning.contains("ModelEngine")).count();
    }
}
