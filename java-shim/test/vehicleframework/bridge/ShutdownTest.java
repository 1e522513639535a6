package vehicleframework.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import vehicleframework.bridge.Values.Item;

class ShutdownTest extends PuppetShow {
    private static final Item COAL = new Item("coal", null, null, List.of());
    private static final Order GIFT = new Order.GiveItem(ADA, COAL, 1);
    private static final Event TAKEN = new Event.ItemTaken("1-1", ADA, "fuel", COAL, true);

    @Test
    void whatTheLastFramesOweIsHandedOverAndNothingMoreIsTaken() throws IOException {
        Puppet puppet = runningCore(FOREVER);
        Order refund = new Order.GiveItem(ADA, COAL, 2);
        core.report(command("pick up"));
        core.report(TAKEN);

        CompletableFuture<Void> settling = CompletableFuture.runAsync(() -> core.settle(server, FOREVER));
        puppet.send(GIFT, new Order.TakeItem("1-2", ADA, "fuel", COAL));
        assertEquals(List.of(TAKEN), puppet.receive());
        puppet.send(refund);
        settling.join();

        assertEquals(List.of(GIFT, refund), server.calls);
    }

    @Test
    void noActionIsAmongTheLastEvents() throws IOException {
        Puppet puppet = runningCore(FOREVER);
        deliver(puppet);
        core.report(command("pick up"));
        core.report(new Event.PlayerLeft(ADA));
        core.settle(server, FOREVER);

        CompletableFuture<Void> stopping = CompletableFuture.runAsync(() -> core.stop(FOREVER));
        List<Event> last = puppet.receive();
        puppet.process.destroy();
        stopping.join();

        assertEquals(List.of(new Event.PlayerLeft(ADA), new Event.Stopping()), last);
    }

    @Test
    void aCoreThatNeverAnswersIsNotWaitedFor() throws IOException {
        runningCore(FOREVER);
        core.settle(server, Duration.ofMillis(10));

        assertEquals(List.of(), server.calls);
    }
}
