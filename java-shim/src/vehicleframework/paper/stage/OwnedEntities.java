package vehicleframework.paper.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Places;
import vehicleframework.render.Parts;

/** Every entity that the shim has spawned: tagged, never saved, and shielded from the rest of the server. */
public final class OwnedEntities {
    private final NamespacedKey tag;
    private final EntityMover mover;
    private final Map<Entity, Group> groups = new HashMap<>();
    private final Set<Group> damaged = new LinkedHashSet<>();
    private final List<Entity> strays = new ArrayList<>();

    public OwnedEntities(Plugin plugin, EntityMover mover, Listeners listeners) {
        tag = new NamespacedKey(plugin, "vehicle");
        this.mover = mover;
        listeners.observe(EntityRemoveEvent.class, event -> noteRemoval(event.getEntity()));
        listeners.observe(EntitiesLoadEvent.class, event -> noteStrays(event.getEntities()));
        listeners.intercept(EntityDamageEvent.class, this::shield);
        listeners.intercept(EntityPortalEvent.class, this::shield);
        listeners.intercept(EntityTeleportEvent.class, this::shield);
        listeners.intercept(ProjectileHitEvent.class, event -> overlook(event.getHitEntity(), event));
        listeners.intercept(EntityTargetEvent.class, event -> overlook(event.getTarget(), event));
        listeners.intercept(EntityDeathEvent.class, this::dropNothing);
        plugin.getServer().getWorlds().forEach(world -> noteStrays(world.getEntities()));
    }

    /** If anything else removes one of the group, the next {@link #tidy} removes the rest and runs {@code onLoss}. */
    public Group newGroup(UUID vehicle, World world, Runnable onLoss) {
        return new Group(vehicle, world, onLoss);
    }

    public Optional<UUID> vehicleOf(Entity entity) {
        return Optional.ofNullable(groups.get(entity)).map(group -> group.vehicle);
    }

    public int count() {
        return groups.size();
    }

    public boolean owns(Entity entity) {
        return groups.containsKey(entity);
    }

    /** The vehicle in one of whose seats {@code rider} is. */
    public Optional<UUID> vehicleCarrying(Entity rider) {
        return vehicleOf(rider.getVehicle());
    }

    public <T extends Entity> List<T> partsOf(UUID vehicle, Class<T> type) {
        return groups.entrySet().stream()
                .filter(part -> type.isInstance(part.getKey()) && part.getValue().vehicle.equals(vehicle))
                .map(part -> type.cast(part.getKey()))
                .toList();
    }

    /** Acts on what the listeners noted: the server allows no removal while it loads or unloads entities. */
    public void tidy() {
        while (!strays.isEmpty()) {
            strays.removeLast().remove();
        }
        for (Group group : List.copyOf(damaged)) {
            if (damaged.contains(group)) { // Handling an earlier loss may have removed this group.
                group.remove();
                group.onLoss.run();
            }
        }
    }

    private void noteRemoval(Entity entity) {
        Group group = groups.get(entity);
        if (group != null) {
            damaged.add(group);
        }
    }

    private void noteStrays(List<Entity> entities) {
        for (Entity entity : entities) {
            if (entity.getPersistentDataContainer().has(tag) && !groups.containsKey(entity)) {
                strays.add(entity);
            }
        }
    }

    private <T extends EntityEvent & Cancellable> void shield(T event) {
        if (!mover.isTeleporting() && groups.containsKey(event.getEntity())) {
            event.setCancelled(true);
        }
    }

    /** A deck's cubes are mobs, which arrows would bounce off and golems would fight. */
    private void overlook(Entity target, Cancellable event) {
        if (owns(target)) {
            event.setCancelled(true);
        }
    }

    private void dropNothing(EntityDeathEvent event) {
        if (owns(event.getEntity())) {
            event.getDrops().clear();
        }
    }

    public final class Group implements Parts {
        private final UUID vehicle;
        private final World world;
        private final Runnable onLoss;
        private final List<Entity> members = new ArrayList<>();

        private Group(UUID vehicle, World world, Runnable onLoss) {
            this.vehicle = vehicle;
            this.world = world;
            this.onLoss = onLoss;
        }

        @Override
        public <T extends Entity> Optional<T> spawn(Vec position, Class<T> type, Consumer<T> setUp) {
            if (!ChunkAt.around(world, position).isLoaded()) {
                return Optional.empty();
            }
            T entity = world.spawn(Places.location(world, position), type, unborn -> {
                unborn.setPersistent(false);
                unborn.getPersistentDataContainer().set(tag, PersistentDataType.STRING, vehicle.toString());
                setUp.accept(unborn);
            });
            if (!entity.isValid()) { // A cancelled spawn still returns its entity.
                entity.remove();
                return Optional.empty();
            }
            members.add(entity);
            groups.put(entity, this);
            return Optional.of(entity);
        }

        @Override
        public boolean move(Entity part, Vec position) {
            return mover.move(part, world, position);
        }

        /** Leaves the group empty, and ready to spawn anew. */
        public void remove() {
            damaged.remove(this);
            members.forEach(groups::remove);
            members.forEach(Entity::remove);
            members.clear();
        }
    }
}
