package org.bukkit.attribute;

public interface Attribute {
    Attribute MOVEMENT_SPEED = new Attribute() { };

    Attribute ATTACK_DAMAGE = new Attribute() { };

    Attribute SCALE = new Attribute() { };
}
