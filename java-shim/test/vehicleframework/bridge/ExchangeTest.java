package vehicleframework.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExchangeTest extends PuppetShow {
    @Test
    void aNewCoreIsToldHowThingsStandAndNothingOlder() throws IOException {
        start(FOREVER);
        Puppet puppet = nextCore();
        assertEquals("starting", core.status().key());
        assertFalse(core.report(command("too early")));
        assertTrue(core.report(new Event.WorldUnloaded("before")));
        server.reaction = call -> core.report(new Event.WorldUnloaded(call instanceof String name ? name : "order"));

        assertEquals(List.of(RecordingServer.RESUME, new Event.WorldUnloaded("poll")), tick(puppet));
        assertEquals(List.of(PUBLISH, "beginEpoch", "poll"), server.calls);
        assertEquals(Core.Status.RUNNING, core.status());
    }

    @Test
    void ordersComeFirstAndThenThePoses() throws IOException {
        Puppet puppet = runningCore(FOREVER);
        assertFalse(core.isCaughtUp());
        puppet.send(List.of(tell("a"), new Order.Keep("k", null)), new int[] {5, 1}, new int[] {6, 2});
        Await.until(core::isCaughtUp);
        tick(puppet);
        assertEquals(List.of(tell("a"), new Order.Keep("k", null), "move 5 to 1.0", "move 6 to 2.0", "poll"),
                server.calls);
    }

    @Test
    void anOrderThatThrowsLosesNoOtherAndIsLoggedOnce() throws IOException {
        Puppet puppet = runningCore(FOREVER);
        server.reaction = call -> {
            if (call.equals(tell("bad"))) {
                throw new NoSuchMethodError();
            }
        };
        deliver(puppet, tell("bad"), tell("bad"), tell("good"));
        tick(puppet);
        assertEquals(List.of(tell("bad"), tell("bad"), tell("good"), "poll"), server.calls);
        assertEquals(1, log.containing("SEVERE Tell failed").size());
    }

    @Test
    void theServerTicksOnWhileTheCoreOwesItsAnswer() throws IOException {
        Puppet puppet = runningCore(FOREVER);
        for (int tick = 0; tick < 100; tick++) {
            core.report(new Event.KeysChanged(ADA, tick % 2, tick % 2));
            core.tick(server); // This thread plays the core too, so a tick that waited for it would never end.
        }
        assertEquals(Collections.nCopies(100, "poll"), server.calls);
        deliver(puppet);
        assertEquals(List.of(new Event.KeysChanged(ADA, 1, 1)), tick(puppet));
    }

    @Test
    void aCoreThatTakesThreeTicksForOneSlowsItsVehiclesToAThird() throws IOException {
        Puppet puppet = runningCore(FOREVER);
        for (int step = 1; step <= 10; step++) {
            core.tick(server);
            core.tick(server);
            puppet.send(List.of(), new int[] {5, step});
            Await.until(core::isCaughtUp);
            tick(puppet); // It gets one frame, and so takes one step, however many ticks have passed.
        }
        assertEquals(30, Collections.frequency(server.calls, "poll"));
        assertEquals(List.of("move 5 to 10.0", "poll"), server.calls.subList(38, 40));
    }

    @Test
    void framesOfMegabytesCrossInBothDirections() throws IOException {
        Puppet puppet = runningCore(FOREVER);
        String text = "戦車\n".repeat(1_000_000);
        core.report(command(text));
        deliver(puppet, tell(text));
        assertTrue(tick(puppet).equals(List.of(command(text))));
        assertTrue(server.calls.contains(tell(text)));
    }

    @Test
    void aWrongTokenIsRefused() throws IOException {
        start(FOREVER);
        assertTrue(nextProcess().authenticate("0".repeat(64)).startsWith("!xsAuthentication error"));
    }

    @Test
    void aCallWithNoTokenIsRefused() throws IOException {
        start(FOREVER);
        assertTrue(nextProcess().greet(Frame.VERSION).startsWith("!xsAuthentication error"));
    }

    @Test
    void aFrameWithNoTokenIsRefused() throws IOException {
        start(FOREVER);
        Puppet puppet = nextProcess();
        puppet.sendFrame(Wire.orders(1, 1, 0, List.of(PUBLISH)));
        assertTrue(puppet.reply().startsWith("!xsAuthentication error"));
    }

    @Test
    void anotherVersionOfTheProtocolIsRefused() throws IOException {
        start(FOREVER);
        Puppet puppet = nextProcess();
        puppet.authenticate(puppet.invitation.token());
        assertTrue(puppet.greet(Frame.VERSION + 1).startsWith("!x"));
        assertEquals(1, log.containing("it speaks protocol " + (Frame.VERSION + 1)).size());
        puppet.sendFrame(Wire.orders(1, 1, 0, List.of(PUBLISH)));
        assertTrue(puppet.reply().startsWith("!x"));
    }

    @Test
    void staleRepeatedSkippingAndGarbledFramesAreRefused() throws IOException {
        Puppet puppet = runningCore(FOREVER);
        List<Order> orders = List.of(tell("refused"));
        for (String frame : List.of(Wire.orders(0, 2, 1, orders), Wire.orders(1, 1, 0, orders),
                Wire.orders(1, 3, 1, orders), Wire.orders(1, 2, 0, orders), "AAAA")) {
            puppet.sendFrame(frame);
            assertTrue(puppet.reply().startsWith("!x"));
        }
        deliver(puppet, tell("taken"));
        tick(puppet);
        assertEquals(List.of(tell("taken"), "poll"), server.calls);
    }
}
