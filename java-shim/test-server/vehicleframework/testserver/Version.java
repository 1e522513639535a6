package vehicleframework.testserver;

/** The servers whose behaviour differs in ways that the shim can feel. */
public enum Version {
    /** Up to 1.21.10: an entity with passengers teleports only with a flag, and then carries them quietly. */
    PAPER_1_21_4,
    /** Up to early 26.2: passengers always follow a teleport, each with an event, and riders drift off their seats. */
    PAPER_1_21_11,
    /** Passengers follow with events, without drift. A right click on an entity raises one event, not two. */
    PAPER_26_3,
    /** None of Paper's additions, and internals under obfuscated names. */
    SPIGOT_1_21_4;

    boolean isPaper() {
        return this != SPIGOT_1_21_4;
    }

    boolean teleportsPassengersOneByOne() {
        return this == PAPER_1_21_11 || this == PAPER_26_3;
    }

    boolean takesAPluginsTntForAMob() {
        return this == PAPER_1_21_4 || this == SPIGOT_1_21_4;
    }

    boolean raisesOneRightClickEvent() {
        return this == PAPER_26_3;
    }
}
