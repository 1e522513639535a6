package vehicleframework.paper;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;
import vehicleframework.bridge.Core;
import vehicleframework.bridge.Event;
import vehicleframework.bridge.Order;
import vehicleframework.bridge.Timings;
import vehicleframework.bridge.Values.Pose;
import vehicleframework.paper.base.Listeners;
import vehicleframework.paper.base.Platform;
import vehicleframework.paper.base.Players;
import vehicleframework.paper.base.Reporter;
import vehicleframework.paper.base.Tables;
import vehicleframework.paper.base.Worlds;
import vehicleframework.paper.items.Cargo;
import vehicleframework.paper.items.Heaps;
import vehicleframework.paper.items.Inventories;
import vehicleframework.paper.items.ItemGuard;
import vehicleframework.paper.items.Items;
import vehicleframework.paper.items.Receipts;
import vehicleframework.paper.items.StackCodec;
import vehicleframework.paper.items.Transfers;
import vehicleframework.paper.plugins.Api;
import vehicleframework.paper.stage.Cushions;
import vehicleframework.paper.stage.EntityMover;
import vehicleframework.paper.stage.Examiner;
import vehicleframework.paper.stage.Keys;
import vehicleframework.paper.stage.Lights;
import vehicleframework.paper.stage.OwnedEntities;
import vehicleframework.paper.stage.RiderGuard;
import vehicleframework.paper.stage.Seat;
import vehicleframework.paper.stage.Seats;
import vehicleframework.paper.stage.ShotModels;
import vehicleframework.paper.stage.Stage;
import vehicleframework.paper.stage.Teleporter;
import vehicleframework.paper.terrain.BlockEvents;
import vehicleframework.paper.terrain.ChunkTickets;
import vehicleframework.paper.terrain.Terrain;
import vehicleframework.paper.track.Railway;
import vehicleframework.paper.ui.Commands;
import vehicleframework.paper.ui.Grants;
import vehicleframework.paper.ui.Huds;
import vehicleframework.paper.ui.Menus;
import vehicleframework.paper.ui.Messenger;
import vehicleframework.paper.ui.Questions;
import vehicleframework.render.DisplayRenderer;
import vehicleframework.render.ModelEngineRenderer;

/** Wires the shim's parts together, and hands each order to the part that carries it out. */
final class Shim implements Core.Server {
    private final Core core;
    private final Map<String, String> kept = new HashMap<>();
    private final Tables tables = new Tables();
    private final Timings ticks = new Timings();
    private final Reporter reporter;
    private final Commands commands;
    private final Grants grants;
    private final Messenger messenger;
    private final Menus menus;
    private final Transfers transfers;
    private final Cargo cargo;
    private final Heaps heaps;
    private final Huds huds;
    private final Questions questions;
    private final Teleporter teleporter;
    private final Lights lights;
    private final OwnedEntities entities;
    private final Cushions cushions;
    private final Seats seats;
    private final Controls controls;
    private final Stage stage;
    private final Examiner examiner;
    private final Surroundings surroundings;
    private final Railway railway;
    private final Terrain terrain;
    private final ChunkTickets tickets;
    private final Worlds worlds;
    private final Players players;
    private final Api api;

    Shim(Plugin plugin, Core core) {
        this.core = core;
        Logger log = plugin.getLogger();
        Server server = plugin.getServer();
        Platform platform = Platform.of(server);
        Listeners listeners = new Listeners(plugin);
        reporter = new Reporter(core, tables.messages());
        Items items = new Items(plugin);
        EntityMover mover = new EntityMover(platform, listeners);

        commands = new Commands(items, reporter, tables);
        grants = new Grants(server.getPluginManager());
        messenger = new Messenger(server, platform, log);
        menus = new Menus(server, items, reporter, tables, listeners);
        StackCodec codec = new StackCodec(platform, log);
        Receipts receipts = new Receipts(plugin, codec, reporter);
        heaps = new Heaps(server, items, codec, receipts, reporter, listeners);
        Inventories inventories = new Inventories(codec, receipts, heaps, log);
        transfers = new Transfers(plugin, items, inventories, reporter, listeners);
        cargo = new Cargo(plugin, items, inventories, reporter, listeners);
        huds = new Huds(server, platform, listeners);
        questions = new Questions(plugin, reporter, tables, listeners);
        teleporter = new Teleporter(server, platform, log, listeners);
        entities = new OwnedEntities(plugin, mover, listeners);
        cushions = new Cushions(plugin, listeners);
        seats = new Seats(server, entities, cushions, reporter);
        ModelEngineRenderer renderer =
                new ModelEngineRenderer(server, log, new DisplayRenderer(server, log), reporter::report);
        stage = new Stage(server, renderer, new ShotModels(renderer, this::carryOut), entities, seats, reporter);
        examiner = new Examiner(plugin, entities, reporter);
        surroundings = new Surroundings(plugin, platform, listeners, reporter, tables, entities, mover, stage, items);
        controls = new Controls(seats, entities, surroundings, items, reporter, tables, listeners);
        railway = new Railway(plugin, listeners, reporter, tables, entities, items);
        players = new Players(server, reporter, listeners, seats::quit);
        lights = new Lights(server, players, listeners);
        terrain = new Terrain(plugin, platform, players, reporter, listeners);
        tickets = new ChunkTickets(plugin, platform, players);
        worlds = new Worlds(server, reporter, listeners, this::forget);
        api = new Api(plugin, core, seats, stage, listeners);
        new RiderGuard(seats, cushions, mover, reporter, tables).listen(listeners);
        new ItemGuard(items).listen(listeners);
        BlockEvents.listen(listeners, terrain);
    }

    Commands commands() {
        return commands;
    }

    /** Riders and entities are looked after whether or not a core is running. */
    void tick() {
        long began = System.nanoTime();
        entities.tidy();
        seats.checkRiders();
        cushions.tick();
        controls.beginTick();
        questions.tick();
        stage.tick();
        examiner.tick();
        api.calls().tick();
        core.tick(this);
        surroundings.tick();
        railway.tick();
        teleporter.tick();
        huds.tick();
        lights.tick();
        ticks.addSince(began);
    }

    @Override
    public void carryOut(Order order) {
        switch (order) {
            case Order.Publish publish -> tables.update(publish);
            case Order.GrantByDefault grant -> grants.replaceWith(grant.permissions());
            case Order.Halt halt -> { } // The bridge acts on it.
            case Order.Keep keep -> kept.compute(keep.key(), (key, older) -> keep.record());
            case Order.Watch watch -> terrain.watch(watch);
            case Order.Unwatch unwatch -> terrain.unwatch(unwatch);
            case Order.HoldChunks hold -> tickets.hold(hold);
            case Order.ReleaseChunks release -> tickets.release(release);
            case Order.Show show -> stage.show(show);
            case Order.Hide hide -> stage.hide(hide.vehicle());
            case Order.ShowShotModel shot -> stage.show(shot);
            case Order.ForBody other -> stage.carryOut(other);
            case Order.Examine examine -> examiner.examine(examine);
            case Order.Measure measure -> reporter.report(new Event.Measured(
                    measure.player(), entities.count(), ticks.ms(0.5), ticks.ms(1), core.answerMs()));
            case Order.TrySeat trial -> examiner.trySeat(trial);
            case Order.Mount mount -> seats.mount(mount, stage.find(mount.vehicle()));
            case Order.Capture capture -> seats.capture(capture);
            case Order.Dismount dismount -> seats.dismount(dismount);
            case Order.Tell tell -> messenger.tell(tell);
            case Order.ActionBar bar -> messenger.actionBar(bar);
            case Order.Subtitle subtitle -> messenger.subtitle(subtitle);
            case Order.PlaySound sound -> messenger.play(sound);
            case Order.OpenMenu menu -> menus.open(menu);
            case Order.CloseMenu close -> menus.close(close.player());
            case Order.GiveItem give -> transfers.give(give);
            case Order.TakeItem take -> transfers.take(take);
            case Order.TakeStock take -> transfers.take(take);
            case Order.MoveItems move -> transfers.move(move);
            case Order.SavePlayer save -> {
                cargo.catchUp();
                transfers.save(save);
            }
            case Order.Hud hud -> huds.show(hud);
            case Order.AskText ask -> questions.ask(ask);
            case Order.Teleport teleport -> teleporter.teleport(teleport);
            case Order.SetLights set -> lights.set(set);
            case Order.OpenCargo open -> cargo.open(open);
            case Order.TakeCargo take -> cargo.take(take);
            case Order.CloseCargo close -> cargo.close(close);
            case Order.SpillCargo spill -> cargo.spill(spill);
            case Order.ForApi other -> api.carryOut(other);
            case Order.ForTrack track -> railway.carryOut(track);
            case Order.DropHeap drop -> heaps.drop(drop.heap());
            case Order.ForSurroundings other -> surroundings.carryOut(other);
        }
    }

    @Override
    public void move(int handle, Pose pose) {
        if (!stage.move(handle, pose)) {
            surroundings.moveProjectile(handle, pose);
        }
    }

    @Override
    public List<Event.State> beginEpoch() {
        cargo.letGoOfAll();
        huds.removeAll();
        lights.removeAll();
        terrain.beginEpoch();
        tickets.releaseAll();
        stage.forgetHandles();
        surroundings.beginEpoch();
        railway.beginEpoch();
        seats.all().forEach(seat -> seat.capture().beginEpoch());
        List<Event.State> state = new ArrayList<>(worlds.describeAll());
        state.addAll(players.describeAll());
        state.addAll(api.beginEpoch());
        state.add(new Event.Resume(Map.copyOf(kept), stage.poses(), seats.all().stream().map(Seat::describe).toList()));
        seats.all().forEach(seat -> state.add(Keys.heldBy(seat.rider())));
        state.addAll(transfers.describeAll());
        state.addAll(api.calls().beginEpoch());
        return state;
    }

    @Override
    public void poll() {
        cargo.poll();
        api.poll();
        worlds.poll();
        stage.catchUp();
        seats.all().forEach(seat -> seat.capture().poll(reporter));
        players.poll();
        tickets.poll();
        terrain.poll();
        surroundings.poll();
    }

    /** Leaves nothing of the plugin in any world. No quit event follows at shutdown, so riders quit here. */
    void close() {
        api.calls().close();
        cargo.letGoOfAll();
        heaps.removeAll();
        seats.all().forEach(seat -> seats.quit(seat.rider()));
        surroundings.close();
        railway.close();
        stage.hideAll();
        menus.closeAll();
        huds.removeAll();
        lights.removeAll();
        teleporter.cancelAll();
        grants.replaceWith(List.of());
        tickets.releaseAll();
    }

    private void forget(World world) {
        cargo.closeAllIn(world);
        lights.forget(world);
        teleporter.forget(world);
        surroundings.forget(world);
        railway.forget(world);
        stage.hideAllIn(world);
        terrain.forget(world);
        tickets.releaseAllIn(world);
        players.forget(world);
    }
}
