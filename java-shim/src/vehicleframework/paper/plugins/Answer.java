package vehicleframework.paper.plugins;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A future that the main thread completes. To wait for it there would hang the server, and so throws instead. */
final class Answer<T> extends CompletableFuture<T> {
    private final Thread mainThread;

    Answer(Thread mainThread) {
        this.mainThread = mainThread;
    }

    @Override
    public <U> CompletableFuture<U> newIncompleteFuture() {
        return new Answer<>(mainThread);
    }

    @Override
    public T get() throws InterruptedException, ExecutionException {
        refuseToHang();
        return super.get();
    }

    @Override
    public T get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        refuseToHang();
        return super.get(timeout, unit);
    }

    @Override
    public T join() {
        refuseToHang();
        return super.join();
    }

    private void refuseToHang() {
        if (!isDone() && Thread.currentThread() == mainThread) {
            throw new IllegalStateException("The main thread cannot wait for a vehicle call. Use thenAccept.");
        }
    }
}
