package vehicleframework.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vehicleframework.api.VehicleException;
import vehicleframework.api.VehicleException.Reason;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.paper.plugins.PendingCalls;
import vehicleframework.paper.plugins.Service;

class PendingCallsTest {
    private static final Event.Call CALL = new Event.ListCalled(UUID.randomUUID(), UUID.randomUUID());
    private static final Core.Status RESTARTING = new Core.Status("restarting", "");

    private final ScriptedCore core = new ScriptedCore();
    private final PendingCalls calls = new PendingCalls(core);

    @Test
    void aCallFromAnotherThreadIsSentOnceAndCompletedOnTheMainOne() {
        CompletableFuture<Thread> completer =
                CompletableFuture.supplyAsync(() -> call().thenApply(count -> Thread.currentThread())).join();
        tick(2);
        assertEquals(List.of(CALL), core.heard());

        calls.take(new Order.AnswerCall(CALL.call(), List.of()));
        assertSame(Thread.currentThread(), completer.join());
        assertEquals(List.of(), calls.beginEpoch());
    }

    @Test
    void theMainThreadCannotWaitForAnAnswer() {
        assertThrows(IllegalStateException.class, call()::join);
        assertThrows(IllegalStateException.class, call().thenApply(String::valueOf)::get);
    }

    @Test
    void aRefusalFailsTheCallWithItsReason() {
        CompletableFuture<Integer> future = call();
        tick(1);
        calls.take(new Order.FailCall(CALL.call(), "unknown_vehicle", "There is none."));
        assertFailed(Reason.UNKNOWN_VEHICLE, "There is none.", future);
    }

    @Test
    void aCallGoesToTheNextCoreButNotToAThird() {
        CompletableFuture<Integer> future = call();
        tick(1);
        assertEquals(List.of(CALL), calls.beginEpoch());
        assertEquals(List.of(), calls.beginEpoch());
        assertFailed(Reason.UNAVAILABLE, "Two", future);
    }

    @Test
    void aHeldAnswerOutlivesItsCoreAndComesOnceItIsReleased() {
        CompletableFuture<Integer> future = heldCall();
        assertEquals(List.of(new Event.AnswerHeld(CALL.call())), calls.beginEpoch());
        assertFalse(future.isDone());
        calls.take(new Order.ReleaseAnswer(CALL.call()));
        assertEquals(1, future.resultNow());
    }

    @Test
    void aChangeThatIsNotSavedInHalfAMinuteIsUnconfirmed() {
        CompletableFuture<Integer> future = heldCall();
        tick(30 * 20);
        assertFalse(future.isDone());
        tick(1);
        calls.take(new Order.ReleaseAnswer(CALL.call()));
        assertFailed(Reason.UNCONFIRMED, "database", future);
    }

    @Test
    void aShutdownDoesNotDenyAChangeThatHasBeenMade() {
        CompletableFuture<Integer> future = heldCall();
        calls.close();
        assertFailed(Reason.UNCONFIRMED, "disabled", future);
    }

    @Test
    void aShutdownDoesNotDenyAChangeThatALateCoreMayYetMake() {
        CompletableFuture<Integer> future = call();
        tick(1);
        core.late = true;
        calls.close();
        assertFailed(Reason.UNCONFIRMED, "disabled", future);
    }

    @Test
    void anOwnerNeedsANameForMenusAndRefusalsToShow() {
        Service service = new Service(calls, null);
        assertEquals("ownerName", assertThrows(NullPointerException.class,
                () -> service.spawn("jeep", null, CALL.call(), null)).getMessage());
    }

    @Test
    void aCallWaitsHalfAMinuteForARestartAndThenGoesToNoCore() {
        core.status = RESTARTING;
        CompletableFuture<Integer> future = call();
        tick(30 * 20);
        assertFalse(future.isDone());
        tick(1);
        assertFailed(Reason.UNAVAILABLE, "restarting", future);
        assertEquals(List.of(), calls.beginEpoch());
        assertEquals(List.of(), core.heard());
    }

    @Test
    void aHaltedCoreIsNotWaitedFor() {
        core.status = new Core.Status("halted", "the disk is full");
        CompletableFuture<Integer> future = call();
        tick(2);
        assertFailed(Reason.UNAVAILABLE, "the disk is full", future);
    }

    @Test
    void aFloodOfCallsIsRefused() {
        IntStream.range(0, PendingCalls.LIMIT)
                .forEach(each -> calls.add(new Event.ListCalled(new UUID(0, each), CALL.call()), List::size));
        CompletableFuture<Integer> oneTooMany = call();
        tick(1);
        assertFailed(Reason.BUSY, "1000", oneTooMany);
        assertEquals(PendingCalls.LIMIT, core.heard().size());
    }

    @Test
    void disablingThePluginFailsEveryCallFromThenOn() {
        CompletableFuture<Integer> sent = call();
        tick(1);
        CompletableFuture<Integer> unsent = calls.add(new Event.ListCalled(new UUID(0, 0), CALL.call()), List::size);
        calls.close();
        List.of(sent, unsent, call()).forEach(future -> assertFailed(Reason.UNAVAILABLE, "disabled", future));
    }

    private CompletableFuture<Integer> call() {
        return calls.add(CALL, List::size);
    }

    private CompletableFuture<Integer> heldCall() {
        CompletableFuture<Integer> future = call();
        tick(1);
        calls.take(new Order.HoldAnswer(CALL.call(),
                new Order.Snapshot(CALL.call(), "jeep", "Jeep", null, null, null, 0, Map.of(), Map.of(), false)));
        return future;
    }

    private void tick(int ticks) {
        IntStream.range(0, ticks).forEach(each -> calls.tick());
    }

    private static void assertFailed(Reason reason, String words, CompletableFuture<?> future) {
        VehicleException failure = (VehicleException) future.exceptionNow();
        assertEquals(reason, failure.getReason());
        assertTrue(failure.getMessage().contains(words), failure::getMessage);
    }
}
