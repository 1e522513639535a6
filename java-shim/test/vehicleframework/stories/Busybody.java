package vehicleframework.stories;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import vehicleframework.testserver.DroppedItem;
import vehicleframework.testserver.Key;
import vehicleframework.testserver.Point;
import vehicleframework.testserver.Screen;
import vehicleframework.testserver.TestDisplay;
import vehicleframework.testserver.TestInteraction;
import vehicleframework.testserver.TestInventory;
import vehicleframework.testserver.TestItem;
import vehicleframework.testserver.TestPlayer;
import vehicleframework.testserver.TestServer;
import vehicleframework.testserver.Window;

/** A player who does one random thing after another, a step in each tick, and gives up on whatever is stuck. */
final class Busybody {
    static final String AXE = "stone_axe";
    private static final int PATIENCE_TICKS = 8;
    private static final int YARD = 30;
    private static final int MOST_CARRIED = 4;
    private static final int SLOTS = 36;
    /** Each type is known by a block that only it has. */
    private static final Map<String, String> MARKS = Map.of(Census.CARTS, "hay_block", Census.TANKS, "white_concrete",
            Census.LOCOMOTIVES, "shroomlight", Census.COAL_CARS, "coal_block");

    /** How often each errand's last step was taken. */
    final Map<String, Integer> asked = new TreeMap<>();
    final TestPlayer player;
    private final TestServer server;
    private final Random random;
    /** Each is true once it has been taken. */
    private final Deque<BooleanSupplier> steps = new ArrayDeque<>();
    private int waited;

    Busybody(TestServer server, String name, Random random) {
        this.server = server;
        this.random = random;
        player = server.join(name).op();
    }

    void act() {
        if (steps.isEmpty()) {
            plan();
        }
        if (steps.getFirst().getAsBoolean()) {
            steps.removeFirst();
            waited = 0;
        } else if (++waited > PATIENCE_TICKS) {
            rest();
        }
    }

    void rest() {
        steps.clear();
        waited = 0;
        if (!player.isOnline()) {
            server.join(player.name());
        }
        player.releaseKeys();
        player.closeMenu();
    }

    private void plan() {
        rest();
        if (random.nextInt(15) == 0) {
            then(player::quit);
            then(() -> server.join(player.name()));
        } else if (player.seat().isPresent()) {
            ride();
        } else {
            goOnAnErrand();
        }
    }

    private void goOnAnErrand() {
        switch (random.nextInt(21)) {
            case 0 -> ask(player.inventory().count(Census.TANK_ITEM) < MOST_CARRIED
                    ? "/vf give " + Census.TANKS : "/vf spawn " + Census.CARTS);
            case 1 -> ask("/vf spawn " + Census.CARTS);
            case 2, 3 -> place();
            case 4 -> chooseAtATank("Pick up");
            case 5, 6 -> {
                Optional<Car> tank = any(Census.TANKS);
                IntStream.range(0, 3).forEach(time -> click(tank, Census.FUEL));
            }
            case 7 -> click(any(Census.TANKS), Census.ENGINE);
            case 8 -> chooseAtATank("Take out the engine");
            case 9 -> stampTickets();
            case 10 -> {
                chooseAtATank("commander");
                steps.add(() -> player.seat().isPresent());
            }
            case 11 -> {
                click(any(Census.CARTS), AXE);
                steps.add(follow(steps.removeLast(), () -> asked.merge(AXE, 1, Integer::sum)));
            }
            case 12 -> then(() -> pick(server.world().entities(DroppedItem.class)).ifPresent(player::pickUp));
            case 13, 14 -> Navvy.job(random).forEach(this::work);
            case 15, 16 -> rummage(Census.COAL_CARS, "Coal Bunker");
            case 17 -> {
                Optional<Car> locomotive = any(Census.LOCOMOTIVES);
                click(locomotive, Census.COAL);
                click(locomotive, null);
                choose("driver");
                steps.add(() -> player.seat().isPresent());
            }
            default -> rummage(Census.CARTS, "Cart Chest");
        }
    }

    private void ask(String command) {
        then(this::wander);
        then(() -> {
            player.type(command);
            asked.merge(command, 1, Integer::sum);
        });
    }

    private void place() {
        then(this::wander);
        steps.add(follow(() -> wield(Census.TANK_ITEM), player::rightClickAir));
        pause(3);
    }

    private void ride() {
        steps.add(follow(() -> wield(Census.SHELL), player::rightClickAir));
        then(() -> player.hold(random.nextBoolean() ? Key.W : Key.S));
        pause(8);
        then(() -> player.hold(Key.SHIFT));
        then(player::releaseKeys);
        choose("Get out");
        pause(2);
    }

    private void stampTickets() {
        Optional<Car> cart = any(Census.CARTS);
        click(cart, null);
        choose("Settings");
        choose("Passengers need");
        then(player::closeMenu);
        click(cart, "paper");
        click(cart, "paper");
    }

    private void work(Navvy.Click click) {
        steps.add(follow(() -> player.seat().isEmpty() && wield(click.tool()), () -> {
            player.walkTo(click.x() + 0.5, 64, click.z() + 0.5);
            player.hold(Key.SHIFT);
            if (click.left()) {
                player.leftClickBlock(click.x(), 63, click.z());
            } else {
                player.rightClickBlock(click.x(), 63, click.z());
            }
        }));
        pause(click.ticks());
    }

    private void rummage(String type, String container) {
        click(any(type), null);
        choose(container);
        if (type.equals(Census.COAL_CARS) && player.inventory().count(Census.COAL) > 0) {
            steps.add(follow(() -> isOpen(container) && player.inventory().count(Census.COAL) > 0,
                    () -> player.window().putIn(Census.COAL)));
        }
        for (int gesture = 0; gesture < 12; gesture++) {
            steps.add(follow(() -> isOpen(container), () -> moveSomething(player.window())));
        }
    }

    private void moveSomething(Window window) {
        boolean own = random.nextBoolean();
        TestInventory side = own ? player.inventory() : window.chest();
        int slot = pick(List.copyOf(side.items().keySet())).filter(filled -> random.nextInt(4) > 0)
                .orElse(random.nextInt(side.size()));
        int shown = own ? window.ownSlot(slot) : slot;
        switch (random.nextInt(5)) {
            case 0 -> window.shiftClick(shown);
            case 1 -> window.click(shown);
            case 2 -> window.swapWithHotbar(shown, random.nextInt(9));
            default -> window.rightClick(shown);
        }
    }

    /** Not in a cart's menu that has opened late: a cart that is picked up and put down would count as a new one. */
    private void chooseAtATank(String label) {
        click(any(Census.TANKS), null);
        steps.add(() -> isOpen("Sherman") && press(label));
    }

    private void click(Optional<Car> vehicle, String holding) {
        steps.add(follow(() -> vehicle.filter(Car::isDrawn).isPresent() && player.seat().isEmpty() && wield(holding),
                () -> {
                    TestInteraction hitbox = vehicle.orElseThrow().parts(TestInteraction.class).getFirst();
                    Point at = hitbox.position();
                    player.walkTo(at.x() + 1, at.y(), at.z());
                    player.rightClick(hitbox);
                }));
    }

    private void choose(String label) {
        steps.add(() -> press(label));
    }

    private boolean press(String label) {
        Optional<Integer> slot = player.screen().menu().stream()
                .flatMap(menu -> menu.items().entrySet().stream())
                .filter(button -> Screen.plain(button.getValue().name()).startsWith(label))
                .map(Map.Entry::getKey)
                .findFirst();
        slot.ifPresent(player::clickMenu);
        return slot.isPresent();
    }

    /** Moves a stack of this material into the hand; null empties the hand. */
    private boolean wield(String material) {
        TestInventory inventory = player.inventory();
        Map<Integer, TestItem> items = inventory.items();
        Optional<Integer> found = IntStream.range(0, SLOTS).boxed()
                .filter(slot -> Objects.equals(material, items.containsKey(slot) ? items.get(slot).material() : null))
                .findFirst();
        found.ifPresent(slot -> {
            inventory.setItem(slot, items.get(inventory.getHeldItemSlot()));
            inventory.setItemInMainHand(items.get(slot));
        });
        return found.isPresent();
    }

    private Optional<Car> any(String type) {
        String mark = "minecraft:" + MARKS.get(type);
        return pick(server.world().entities(TestDisplay.class).stream()
                .filter(part -> mark.equals(part.block()))
                .map(part -> new Car(server.world(), (String) part.tag("vehicle")))
                .distinct()
                .toList());
    }

    private boolean isOpen(String title) {
        return player.screen().menu().filter(menu -> Screen.plain(menu.title()).equals(title)).isPresent();
    }

    private void wander() {
        player.walkTo(random.nextInt(-YARD, YARD), 64, random.nextInt(-YARD, YARD));
    }

    private void pause(int ticks) {
        IntStream.range(0, ticks).forEach(tick -> steps.add(() -> true));
    }

    private void then(Runnable step) {
        steps.add(follow(() -> true, step));
    }

    private <T> Optional<T> pick(List<T> choices) {
        return choices.isEmpty() ? Optional.empty() : Optional.of(choices.get(random.nextInt(choices.size())));
    }

    private static BooleanSupplier follow(BooleanSupplier ready, Runnable step) {
        return () -> {
            boolean taken = ready.getAsBoolean();
            if (taken) {
                step.run();
            }
            return taken;
        };
    }
}
