package vehicleframework.demo;

import static vehicleframework.demo.DemoFailure.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import vehicleframework.testserver.TestServer;

/** The server stops and starts, and the vehicle must come back as it was. */
record Restart(Client client, Vehicle vehicle) {
    private static final double SAME_PLACE = 0.01;
    /** The core may be a tick ahead of what was last drawn, and the flight goes on at once. */
    private static final double SAME_PLACE_IN_FLIGHT = 40;

    void parked() throws IOException {
        client.server().tick(Driver.SECOND);
        Matrix4d left = vehicle.pose();
        client.transcript().tell("It is left at %s.", place());
        restart();
        client.server().tick(Driver.SECOND);
        client.transcript().tell("It starts again, and %s joins. The vehicle is at %s.", name(), place());
        require(vehicle.pose().equals(left, SAME_PLACE), "The vehicle is not as it was left.");
    }

    void inFlight() throws IOException {
        Vector3d left = vehicle.position();
        client.transcript().tell("It is flying at %s.", place());
        restart();
        client.await(() -> client.player().seat().isPresent(), "The pilot was not put back in his seat.");
        client.transcript().tell("It starts again, and %s joins. He is back in his seat, at %s.", name(), place());
        require(vehicle.position().distance(left) < SAME_PLACE_IN_FLIGHT, "The vehicle is not where it was.");
    }

    private void restart() throws IOException {
        TestServer server = client.server().restart();
        require(!vehicle.isDrawn(), "The vehicle's entities outlived the server.");
        Path database = server.pluginFolder().resolve("data/vehicles.db");
        require(Files.exists(database), "The plugin wrote no database.");
        client.transcript().tell("The server stops, and its entities are gone. data/vehicles.db holds %d KB.",
                Files.size(database) / 1024);
        server.awaitCore().join(name());
        client.await(vehicle::isDrawn, "The vehicle did not come back after the restart.");
    }

    private String name() {
        return client.player().name();
    }

    private String place() {
        Vector3d position = vehicle.position();
        return String.format(Locale.ROOT, "x %.2f, y %.2f, z %.2f", position.x, position.y, position.z);
    }
}
