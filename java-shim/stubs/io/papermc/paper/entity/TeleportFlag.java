package io.papermc.paper.entity;

public interface TeleportFlag {
    enum EntityState implements TeleportFlag { RETAIN_PASSENGERS }
}
