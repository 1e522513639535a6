package org.bukkit.scoreboard;

public interface Criteria {
    Criteria DUMMY = new Criteria() { };
}
