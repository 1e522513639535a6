package vehicleframework.testserver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.bukkit.Server;
import org.junit.jupiter.api.Test;

/** The server behind the loader is a Paper here, so whatever is missing is hidden by the loader alone. */
class SpigotLoaderTest {
    private final BukkitServer paper = new BukkitServer(Version.PAPER_1_21_4);

    @Test
    void papersClassesAreMissing() {
        ClassLoader loader = loaderOf(Version.SPIGOT_1_21_4);

        assertThrows(ClassNotFoundException.class, () -> loader.loadClass("io.papermc.paper.entity.TeleportFlag"));
    }

    @Test
    void papersMethodsDoNotLink() throws Throwable {
        assertEquals(true, takesItForPaper(Version.PAPER_1_21_4));
        assertEquals(false, takesItForPaper(Version.SPIGOT_1_21_4));
    }

    private Object takesItForPaper(Version version) throws Throwable {
        Class<?> platform = loaderOf(version).loadClass("vehicleframework.paper.base.PaperPlatform");
        return MethodHandles.privateLookupIn(platform, MethodHandles.lookup())
                .findStatic(platform, "runs", MethodType.methodType(boolean.class, Server.class))
                .invoke(paper);
    }

    private ClassLoader loaderOf(Version version) {
        return paper.jar.load(paper.plugins, version).getClass().getClassLoader();
    }
}
