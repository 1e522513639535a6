package vehicleframework.demo.picture;

import java.awt.Color;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A block's colour, guessed from the longest known word in its name. */
public final class Palette {
    private static final Color UNKNOWN = new Color(0x9A9A9A);
    private static final int GLASS_ALPHA = 90;
    private static final Map<String, Color> COLOURS = Stream.of("""
            white=E6E9EA light_gray=9A9A94 gray=4A4E52 black=26272C brown=7A4F2E red=B92B27 orange=E8730F
            yellow=F2B81F lime=69B31E green=55692B cyan=17838F light_blue=3399D1 blue=33389E purple=7029A8
            magenta=B23AA8 pink=DE7499 green_terracotta=616B36 glass=CDEBF7 froglight=FFF3B8 lantern=D8EEE6
            grass=7AB04D dirt=96694A stone=919191 mossy_cobblestone=3C7030 mud_brick=C2A075 water=4B94E6
            oak=A98450 dark_oak=4A3018 spruce=7A5A35 birch=D0BE84 iron=DCDCDC gold=F5CF3D copper=C06B4F
            deepslate=505053 blackstone=302A30 coal=1E1E1E quartz=EBE5DE sand=DBCFA3 brick=976253
            packed_mud=8E6B50 target=E5D5C8
            """.strip().split("\\s+"))
            .map(entry -> entry.split("="))
            .collect(Collectors.toMap(entry -> entry[0], entry -> Color.decode("#" + entry[1])));

    private Palette() {
    }

    /** {@code minecraft:oak_log[axis=z]} is {@code oak_log}. */
    public static String nameOf(String block) {
        return block.replaceAll("^minecraft:|\\[.*", "");
    }

    public static Color of(String block) {
        String words = "_" + nameOf(block) + "_";
        Color colour = COLOURS.keySet().stream()
                .filter(known -> words.contains("_" + known + "_"))
                .max(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()))
                .map(COLOURS::get)
                .orElse(UNKNOWN);
        return words.contains("_glass_")
                ? new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), GLASS_ALPHA) : colour;
    }
}
