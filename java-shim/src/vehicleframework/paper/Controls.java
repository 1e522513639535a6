package vehicleframework.paper;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.Event.Result;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerAnimationEvent;
import org.bukkit.event.player.PlayerAnimationType;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInputEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerItemHeldEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.EquipmentSlot;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Values.Item;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.base.Tables;
import vehicleframework.paper.items.Items;
import vehicleframework.paper.stage.Keys;
import vehicleframework.paper.stage.OwnedEntities;
import vehicleframework.paper.stage.Seats;

/** Reports riders' keys and buttons, and anyone's right click on a vehicle or with a tagged item. */
final class Controls {
    private final Seats seats;
    private final OwnedEntities entities;
    private final Surroundings surroundings;
    private final Items items;
    private final Reporter reporter;
    private final Tables tables;
    /** One right click can raise several events, and it swings the arm, as dropping an item does. */
    private final Set<Player> usedHandThisTick = new HashSet<>();

    Controls(Seats seats, OwnedEntities entities, Surroundings surroundings, Items items, Reporter reporter,
            Tables tables, Listeners listeners) {
        this.seats = seats;
        this.entities = entities;
        this.surroundings = surroundings;
        this.items = items;
        this.reporter = reporter;
        this.tables = tables;
        listeners.observe(PlayerInputEvent.class, this::changeKeys);
        // Up to 1.21.11 a click also raises the "At" event, on another list. Later only that is raised, on this list.
        listeners.intercept(PlayerInteractEntityEvent.class, this::clickEntity);
        listeners.interceptAll(PlayerInteractEvent.class, this::clickBlockOrAir);
        listeners.observe(PlayerAnimationEvent.class, this::swing);
        listeners.observeAll(PlayerDropItemEvent.class, event -> usedHandThisTick.add(event.getPlayer()));
        listeners.intercept(PlayerSwapHandItemsEvent.class, this::swapHands);
        listeners.intercept(PlayerItemHeldEvent.class, this::chooseSlot);
    }

    void beginTick() {
        usedHandThisTick.clear();
    }

    private void changeKeys(PlayerInputEvent event) {
        if (isRiding(event.getPlayer())) {
            reporter.report(Keys.changedBy(event));
        }
    }

    private void clickEntity(PlayerInteractEntityEvent event) {
        Player player = event.getPlayer();
        Optional<UUID> vehicle = entities.vehicleOf(event.getRightClicked());
        if (vehicle.isEmpty()) {
            rightClick(player);
            return;
        }
        event.setCancelled(true);
        if (event.getHand() == EquipmentSlot.HAND) {
            usedHandThisTick.add(player);
            Item item = items.describe(player.getInventory().getItemInMainHand());
            List<String> permissions = tables.permissionsOf(player);
            reporter.ask(player, new Event.VehicleClicked(player.getUniqueId(), vehicle.get(), item, permissions,
                    items.tagsCarriedBy(player), player.isSneaking(), surroundings.ledBy(player)));
        }
    }

    private void clickBlockOrAir(PlayerInteractEvent event) {
        if (event.getAction() == Action.RIGHT_CLICK_AIR || event.getAction() == Action.RIGHT_CLICK_BLOCK) {
            rightClick(event.getPlayer());
            if (items.isTagged(event.getItem())) {
                useTaggedItem(event);
            }
        }
    }

    /** It only looks like its material: it is not to be placed, poured, thrown or eaten. */
    private void useTaggedItem(PlayerInteractEvent event) {
        Player player = event.getPlayer();
        if (event.getHand() == EquipmentSlot.HAND && usedHandThisTick.add(player) && reachesItem(event)) {
            Item item = items.describe(event.getItem());
            reporter.ask(player, new Event.ItemUsed(
                    player.getUniqueId(), item, Places.place(player.getLocation()), tables.permissionsOf(player)));
        }
        event.setUseItemInHand(Result.DENY);
    }

    /** Not if a plugin denies the click, or if a chest or a door takes it, as they do unless the player sneaks. */
    private static boolean reachesItem(PlayerInteractEvent event) {
        Block block = event.getClickedBlock();
        if (block != null && (event.useInteractedBlock() == Result.DENY
                || block.getType().isInteractable() && !event.getPlayer().isSneaking())) {
            return false;
        }
        return event.useItemInHand() != Result.DENY;
    }

    private void rightClick(Player player) {
        if (isRiding(player) && !surroundings.hasJustPicked(player) && usedHandThisTick.add(player)) {
            press(player, "RIGHT_CLICK");
        }
    }

    private void swing(PlayerAnimationEvent event) {
        Player player = event.getPlayer();
        if (isRiding(player) && event.getAnimationType() == PlayerAnimationType.ARM_SWING
                && !usedHandThisTick.contains(player)) {
            press(player, "LEFT_CLICK");
        }
    }

    private void swapHands(PlayerSwapHandItemsEvent event) {
        if (isRiding(event.getPlayer())) {
            event.setCancelled(true);
            press(event.getPlayer(), "SWAP");
        }
    }

    private void chooseSlot(PlayerItemHeldEvent event) {
        if (seats.of(event.getPlayer()).filter(seat -> seat.capture().takes(event.getNewSlot())).isPresent()) {
            event.setCancelled(true);
            press(event.getPlayer(), "HOTBAR_" + (event.getNewSlot() + 1));
        }
    }

    private void press(Player rider, String button) {
        reporter.ask(rider, new Event.ButtonPressed(rider.getUniqueId(), button));
    }

    private boolean isRiding(Player player) {
        return seats.of(player).isPresent();
    }
}
