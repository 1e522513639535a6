package vehicleframework.testserver;

import org.bukkit.attribute.AttributeInstance;

final class TestAttribute implements AttributeInstance {
    private double value;

    TestAttribute(double value) {
        this.value = value;
    }

    @Override
    public double getValue() {
        return value;
    }

    @Override
    public void setBaseValue(double base) {
        value = base;
    }
}
