package vehicleframework.demo;

/** A step of the story that did not happen. The message is a whole sentence. */
final class DemoFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    DemoFailure(String sentence) {
        super(sentence);
    }

    static void require(boolean happened, String otherwise) {
        if (!happened) {
            throw new DemoFailure(otherwise);
        }
    }
}
