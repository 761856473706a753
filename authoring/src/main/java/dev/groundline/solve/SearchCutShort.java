package dev.groundline.solve;

/** The search has met one of its limits, and knows no answer. The message says which. */
final class SearchCutShort extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SearchCutShort(String reason) {
        super(reason, null, false, false);
    }
}
