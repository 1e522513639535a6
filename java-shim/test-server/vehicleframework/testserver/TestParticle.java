package vehicleframework.testserver;

import java.util.Locale;
import org.bukkit.Location;
import org.bukkit.Particle;

/** One particle that a client has been sent, with its velocity in blocks per tick. */
public record TestParticle(String name, Point position, Point velocity) {
    /** Only with a count of 0 are the offsets a velocity, and not a random spread. */
    static TestParticle of(Particle particle, Location at, int count, Point offsets, Object data) {
        if (data == null ? particle.getDataType() != Void.class : !particle.getDataType().isInstance(data)) {
            throw new IllegalArgumentException(particle + " needs " + particle.getDataType() + ", not " + data);
        }
        Point velocity = count == 0 ? offsets : new Point(0, 0, 0);
        return new TestParticle(particle.name().toLowerCase(Locale.ROOT), Point.of(at), velocity);
    }
}
