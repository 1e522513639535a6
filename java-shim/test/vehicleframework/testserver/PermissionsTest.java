package vehicleframework.testserver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PermissionsTest {
    private static final List<String> NODES = List.of("drive", "never", "admin", "kill", "guest", "undeclared");

    private final Permissions permissions = new Permissions("""
            permissions:
              drive: {default: true}
              never: {default: false}
              guest: {default: not op}
              kill: {default: false}
              admin: {children: {kill: true, guest: false}}
            """);

    @Test
    void defaultsDependOnBeingAnOp() {
        assertEquals(List.of("drive", "guest"), held(false, Map.of()));
        assertEquals(List.of("drive", "admin", "kill", "undeclared"), held(true, Map.of()));
    }

    @Test
    void aGrantBringsItsChildrenAndADenialBeatsADefault() {
        assertEquals(List.of("admin", "kill"), held(false, Map.of("Admin", true, "drive", false)));
    }

    private List<String> held(boolean op, Map<String, Boolean> attached) {
        return NODES.stream().filter(node -> permissions.has(node, op, attached)).toList();
    }
}
