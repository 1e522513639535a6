package org.bukkit.util.io;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;

public class BukkitObjectOutputStream extends ObjectOutputStream {
    public BukkitObjectOutputStream(OutputStream out) throws IOException {
        super(out);
    }
}
