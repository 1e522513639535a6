package org.bukkit.attribute;

public interface AttributeInstance {
    double getValue();

    void setBaseValue(double value);
}
