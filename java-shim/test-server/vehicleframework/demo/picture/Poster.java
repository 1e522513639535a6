package vehicleframework.demo.picture;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.TexturePaint;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Lays out an overview above a row of close-ups. It holds no text, since a server may have no fonts. */
public final class Poster {
    private static final int WIDTH = 1600;
    private static final int OVERVIEW_HEIGHT = 600;
    private static final int CLOSE_UP_HEIGHT = 360;
    private static final int GAP = 16;
    private static final int OVERSAMPLING = 2;
    private static final Color SKY = new Color(0xD7EBF8);

    private Poster() {
    }

    public static BufferedImage of(View overview, List<View> closeUps) {
        BufferedImage poster = sky(WIDTH, OVERVIEW_HEIGHT + CLOSE_UP_HEIGHT + GAP);
        place(poster, overview, 0.95, new Rectangle(0, 0, WIDTH, OVERVIEW_HEIGHT));
        int pitch = (WIDTH - GAP) / closeUps.size();
        for (int index = 0; index < closeUps.size(); index++) {
            Rectangle frame = new Rectangle(GAP + index * pitch, OVERVIEW_HEIGHT, pitch - GAP, CLOSE_UP_HEIGHT);
            place(poster, closeUps.get(index), 0.76, frame);
        }
        return poster;
    }

    private static void place(BufferedImage poster, View view, double share, Rectangle frame) {
        BufferedImage large = sky(frame.width * OVERSAMPLING, frame.height * OVERSAMPLING);
        view.drawOn(large, share);
        BufferedImage smooth = sky(frame.width, frame.height);
        Graphics2D shrinking = smooth.createGraphics();
        shrinking.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        shrinking.drawImage(large, 0, 0, frame.width, frame.height, null);
        shrinking.dispose();

        Graphics2D framing = poster.createGraphics();
        framing.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        framing.setPaint(new TexturePaint(smooth, frame));
        framing.fill(new RoundRectangle2D.Double(frame.x, frame.y, frame.width, frame.height, 2 * GAP, 2 * GAP));
        framing.dispose();
    }

    private static BufferedImage sky(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(SKY);
        graphics.fillRect(0, 0, width, height);
        graphics.dispose();
        return image;
    }
}
