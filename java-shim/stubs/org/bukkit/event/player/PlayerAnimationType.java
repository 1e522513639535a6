package org.bukkit.event.player;

public enum PlayerAnimationType { ARM_SWING, OFF_ARM_SWING }
