package vehicleframework.paper.track;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.Event.Result;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.BoundingBox;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Values.Item;
import vehicleframework.bridge.Values.Vec;
import vehicleframework.paper.base.ChunkAt;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Places;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.base.Tables;
import vehicleframework.paper.items.Items;

/** Reports clicks with the track tools, and punches near rails. */
final class TrackTools {
    private final Items items;
    private final RailChunks chunks;
    private final Reporter reporter;
    private final Tables tables;
    /** One right click can raise several events. It swings the arm, as a drop does, and that raises a left click. */
    private final Set<Player> clickedThisTick = new HashSet<>();
    private Order.SetTrackTools table;

    TrackTools(Items items, RailChunks chunks, Reporter reporter, Tables tables, Listeners listeners) {
        this.items = items;
        this.chunks = chunks;
        this.reporter = reporter;
        this.tables = tables;
        listeners.interceptAll(PlayerInteractEvent.class, this::click);
        listeners.observeAll(PlayerDropItemEvent.class, drop -> clickedThisTick.add(drop.getPlayer()));
    }

    void use(Order.SetTrackTools published) {
        table = published;
    }

    void tick() {
        clickedThisTick.clear();
    }

    private void click(PlayerInteractEvent event) {
        Player player = event.getPlayer();
        boolean left = event.getAction() == Action.LEFT_CLICK_BLOCK || event.getAction() == Action.LEFT_CLICK_AIR;
        if (table == null || event.getAction() == Action.PHYSICAL || event.getHand() != EquipmentSlot.HAND) {
            return;
        }
        boolean first = left ? !clickedThisTick.contains(player) : clickedThisTick.add(player);
        boolean tool = holdsTool(player, event.getItem(), left);
        if (!(tool || left && isPunchNearRails(event)) || !reachesTrack(event)) {
            return;
        }
        if (tool && (!left || player.getGameMode() == GameMode.CREATIVE)) {
            event.setCancelled(true);
        }
        if (first && reporter.isCoreRunning()) {
            reporter.ask(player, describe(event, left));
        }
    }

    private boolean holdsTool(Player player, ItemStack held, boolean left) {
        return Stream.concat(Stream.of(table.layer()), left ? Stream.empty() : table.others().stream())
                .anyMatch(tool -> (tool.tag() != null || player.isSneaking()) && items.matches(held, tool));
    }

    private boolean isPunchNearRails(PlayerInteractEvent event) {
        Location at = event.getPlayer().getLocation();
        return Items.isEmpty(event.getItem()) && chunks.hasRailsBy(ChunkAt.around(at.getWorld(), Places.position(at)));
    }

    /** Not if another plugin denies the click, or if a chest or a door takes it. */
    private static boolean reachesTrack(PlayerInteractEvent event) {
        Player player = event.getPlayer();
        Block block = event.getClickedBlock();
        if (player.getVehicle() != null || player.getGameMode() == GameMode.SPECTATOR) {
            return false;
        }
        return block == null || event.useInteractedBlock() != Result.DENY
                && (player.isSneaking() || !block.getType().isInteractable());
    }

    private Event.TrackClicked describe(PlayerInteractEvent event, boolean left) {
        Player player = event.getPlayer();
        Location eye = player.getEyeLocation();
        Vec ground = event.getClickedBlock() == null ? null : topOf(event.getClickedBlock());
        return new Event.TrackClicked(player.getUniqueId(), left, items.describe(event.getItem()),
                eye.getWorld().getName(), Places.position(eye), eye.getYaw(), eye.getPitch(), ground,
                player.getGameMode() == GameMode.CREATIVE, stockOf(player, table.cost()), tables.permissionsOf(player));
    }

    private int stockOf(Player player, Item cost) {
        return cost == null ? 0 : Stream.of(player.getInventory().getContents())
                .filter(items.exactly(cost))
                .mapToInt(ItemStack::getAmount)
                .sum();
    }

    /** For grass or a flower, that is the ground on which it stands. */
    private static Vec topOf(Block block) {
        double height = block.getCollisionShape().getBoundingBoxes().stream()
                .mapToDouble(BoundingBox::getMaxY)
                .max()
                .orElse(0);
        return new Vec(block.getX() + 0.5, block.getY() + height, block.getZ() + 0.5);
    }
}
