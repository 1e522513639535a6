package org.bukkit.event.player;

import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.event.block.Action;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

public class PlayerInteractEvent extends PlayerEvent implements Cancellable {
    private final Action action;
    private final ItemStack item;
    private final EquipmentSlot hand;
    private final Block clickedBlock;
    private Result useItemInHand = Result.DEFAULT;
    private Result useInteractedBlock;

    public PlayerInteractEvent(Player player, Action action, ItemStack item, EquipmentSlot hand, Block clickedBlock) {
        super(player);
        this.action = action;
        this.item = item;
        this.hand = hand;
        this.clickedBlock = clickedBlock;
        useInteractedBlock = clickedBlock == null ? Result.DENY : Result.ALLOW;
    }

    public static HandlerList getHandlerList() {
        return null;
    }

    public Action getAction() {
        return action;
    }

    public ItemStack getItem() {
        return item;
    }

    public EquipmentSlot getHand() {
        return hand;
    }

    public Block getClickedBlock() {
        return clickedBlock;
    }

    @Override
    public boolean isCancelled() {
        return useInteractedBlock == Result.DENY;
    }

    @Override
    public void setCancelled(boolean cancel) {
        useInteractedBlock = cancel ? Result.DENY : Result.DEFAULT;
        useItemInHand = useInteractedBlock;
    }

    public Result useInteractedBlock() {
        return useInteractedBlock;
    }

    public void setUseInteractedBlock(Result result) {
        useInteractedBlock = result;
    }

    public Result useItemInHand() {
        return useItemInHand;
    }

    public void setUseItemInHand(Result result) {
        useItemInHand = result;
    }
}
