package org.bukkit.scoreboard;

import java.util.Set;

public interface Scoreboard {
    Objective registerNewObjective(String name, Criteria criteria, String displayName);

    Objective getObjective(String name);

    Objective getObjective(DisplaySlot slot);

    void resetScores(String entry);

    Team registerNewTeam(String name);

    Team getTeam(String name);

    Set<Team> getTeams();
}
