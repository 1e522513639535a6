package com.destroystokyo.paper.entity;

public interface Pathfinder {
    void stopPathfinding();
}
