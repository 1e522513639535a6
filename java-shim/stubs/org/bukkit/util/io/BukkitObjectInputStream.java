package org.bukkit.util.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;

public class BukkitObjectInputStream extends ObjectInputStream {
    public BukkitObjectInputStream(InputStream in) throws IOException {
        super(in);
    }

    /** For the test server alone, whose classes the plugin's loader cannot see. */
    @Override
    protected Class<?> resolveClass(ObjectStreamClass description) throws ClassNotFoundException {
        return Class.forName(description.getName());
    }
}
